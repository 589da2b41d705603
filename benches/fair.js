/** Times rulings in wasm, beside a plain count of the same positions. Usage: `fair [Expert games]`. */
import { Game, probabilities } from '../tests/wasm/engine.js';
import { hardware, printTable, summarise, time } from './lib/measure.js';

/** @typedef {import('../pkg/minesweeper.js').Options} Options */

/** A ruling does not always draw, so so many cells of a position are tried for one that does. */
const TRIES = 20;

/** @param {Float64Array} odds @param {(chance: number) => boolean} isWanted */
const cellsWhere = (odds, isWanted) => [...odds.keys()].filter((cell) => isWanted(odds[cell]));

/**
 * The time of a move on copies of a game, and what came of it.
 * @type {(game: Game, cell: number) => { ms: number, ruling: string | null, hasDrawn: boolean }}
 */
function timeMove(game, cell) {
  const [saved, click] = [game.save(), { action: /** @type {const} */ ('reveal'), cell }];
  const copies = [0, 1, 2, 3].map(() => Game.load(saved));
  const asTheyLie = copies[3].playDecided(click, { ruling: null, mineCells: null });
  const outcomes = /** @type {import('../pkg/minesweeper.js').Outcome[]} */ ([]);
  const ms = time(() => outcomes.push(copies[outcomes.length].play(click)), 3);
  for (const copy of copies) copy.free();
  return { ms, ruling: outcomes[0].ruling, hasDrawn: outcomes[0].kind !== asTheyLie.kind };
}

/**
 * Plays Strict games to their end. In every so many positions it times a guess for which the mines are drawn again.
 * @type {(level: Options, games: number, every: number) => Record<'spared' | 'punished' | 'count', number[]>}
 */
function timeRulings(level, games, every) {
  /** @type {ReturnType<typeof timeRulings>} */
  const times = { spared: [], punished: [], count: [] };
  for (let seed = 0, positions = 0; seed < games; seed++) {
    const game = new Game({ ...level, fairness: 'strict', seed: `fair ${seed}` });
    game.reveal(3, 3);
    while (game.state().status === 'playing') {
      const position = game.position();
      const odds = probabilities(position);
      const [safe, guesses] = [
        cellsWhere(odds, (risk) => risk === 0),
        cellsWhere(odds, (risk) => risk > 0 && risk < 1),
      ];
      guesses.sort((a, b) => Math.abs(odds[a] - 0.5) - Math.abs(odds[b] - 0.5));
      for (const cell of safe.length === 0 || positions++ % every === 0 ? guesses.slice(0, TRIES) : []) {
        const { ms, ruling, hasDrawn } = timeMove(game, cell);
        if (!hasDrawn) continue;
        times[ruling === 'spared' ? 'spared' : 'punished'].push(ms);
        times.count.push(time(() => probabilities(position), 3));
        break;
      }
      for (const cell of safe.length > 0 ? safe : guesses.slice(0, 1)) game.play({ action: 'reveal', cell });
    }
    game.free();
  }
  return times;
}

/** Proven moves that take more than single numbers, along the growing edge of a 1000×1000 game. */
function timeProvenMoves() {
  const game = new Game({ width: 1000, height: 1000, mines: 200_000, fairness: 'strict', seed: 'fair huge' });
  const times = { proven: /** @type {number[]} */ ([]), count: /** @type {number[]} */ ([]) };
  game.reveal(500, 500);
  while (times.count.length < 40) {
    const position = game.position();
    /** @type {Float64Array} */
    let odds = new Float64Array();
    times.count.push(
      time(() => {
        odds = probabilities(position);
      }),
    );
    const safe = cellsWhere(odds, (risk) => risk === 0);
    if (safe.length === 0) game.play({ action: 'reveal', cell: cellsWhere(odds, (risk) => risk < 1)[0] });
    for (const cell of safe) {
      const needsRuling = game.needsRuling({ action: 'reveal', cell });
      const ms = time(() => game.play({ action: 'reveal', cell }));
      if (needsRuling) times.proven.push(ms);
    }
  }
  game.free();
  return times;
}

/** @type {(name: string, times: number[]) => (string | number)[]} */
function row(name, times) {
  const { median, p99, max } = summarise(times);
  return [name, String(times.length), median, p99, max];
}

/** @param {string[]} args */
export async function run(args) {
  const games = Number(args[0] ?? 500);
  if (!Number.isInteger(games) || games < 1) throw new Error('the number of games must be a whole number from 1');
  const expert = timeRulings({ width: 30, height: 16, mines: 99 }, games, 5);
  const large = timeRulings({ width: 100, height: 100, mines: 2000 }, Math.ceil(games / 25), 10);
  const huge = timeProvenMoves();
  console.log(`${hardware()}\n`);
  printTable(
    ['ms', 'Moves', 'Median', 'p99', 'Slowest'],
    [
      row('Expert: spared, with a draw', expert.spared),
      row('Expert: punished, with a draw', expert.punished),
      row('Expert: the odds alone', expert.count),
      row('100×100/2000: spared, with a draw', large.spared),
      row('100×100/2000: punished, with a draw', large.punished),
      row('100×100/2000: the odds alone', large.count),
      row('1000×1000: a proven move', huge.proven),
      row('1000×1000: the odds alone', huge.count),
    ],
  );
}
