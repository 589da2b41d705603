/** Times hints and reviews in wasm, on games that follow the hints. Usage: `coach [games]`. */
import { deal, Game, hint, probabilities, review } from '../tests/wasm/engine.js';
import { printTable, summarise, time } from './lib/measure.js';

const EXPERT = { width: 30, height: 16, mines: 99 };
const LARGE = { width: 60, height: 36, mines: 450 };
const COVERED = 9;

/** @param {string[]} args */
export async function run(args) {
  const games = Number(args[0] ?? 100);
  if (!Number.isInteger(games) || games < 1) throw new Error('the number of games must be a whole number from 1');
  /** @type {Record<string, number[]>} */
  const times = { 'Expert hint': [], 'Expert hint, a guess': [], 'Expert review': [], '60×36 review': [] };
  for (let seed = 0; seed < games; seed++) {
    const saved = playThrough({ ...EXPERT, seed: `coach ${seed}` }, seed % 2 === 0, (position, near, kind) => {
      const ms = time(() => hint(position, near), 2);
      times['Expert hint'].push(ms);
      if (kind === 'guess') times['Expert hint, a guess'].push(ms);
    });
    times['Expert review'].push(time(() => review(saved), 2));
  }
  for (let seed = 0; seed < games / 25; seed++) {
    const saved = playThrough({ ...LARGE, seed: `coach ${seed}` }, seed % 2 === 0);
    times['60×36 review'].push(time(() => review(saved), 2));
  }
  const rows = Object.entries(times).filter(([, all]) => all.length > 0);
  printTable(
    ['Coach, ms', 'Calls', 'Median', 'Mean', 'p99', 'Slowest'],
    rows.map(([name, all]) => {
      const { median, mean, p99, max } = summarise(all);
      return [name, String(all.length), median, mean, p99, max];
    }),
  );
}

/**
 * Plays a whole game a cell at a time and returns its save. Where the advised guess would lose, it opens the least
 * risky safe cell instead, so that every game reaches the late positions, which are the hardest.
 * @param {import('../pkg/minesweeper.js').Options} options
 * @param {boolean} flags Whether to flag every certain mine.
 * @param {(position: string, near: number, kind: string) => void} [onHint]
 */
function playThrough(options, flags, onHint) {
  const game = new Game(options);
  const mines = new Set(deal(options, 3, 3));
  let cell = 3 * options.width + 3;
  while (game.play({ action: 'reveal', cell }).status === 'playing') {
    const [odds, { tiles }] = [probabilities(game.position()), game.state()];
    for (const [at, chance] of odds.entries()) {
      if (flags && chance === 1 && tiles[at] === COVERED) game.play({ action: 'flag', cell: at });
    }
    const advice = hint(game.position(), cell);
    onHint?.(game.position(), cell, advice.kind);
    cell = advice.cell;
    if (mines.has(cell)) {
      const safe = [...odds.keys()].filter((at) => tiles[at] === COVERED && !mines.has(at));
      cell = safe.reduce((best, at) => (odds[at] < odds[best] ? at : best));
    }
  }
  const saved = game.save();
  game.free();
  return saved;
}
