/**
 * No-guess boards, hints and `too-complex` on Expert in each shape, in processor time in wasm.
 * `npm run bench -- shapes [--games 500] [--shape hex]`
 */
import { parseArgs } from 'node:util';
import { bestMove, dealBoard, hint, probabilities } from '../pkg/minesweeper.js';
import { fail, say } from '../scripts/lib/project.js';
import { SHAPES } from '../www/board/shapes/all.js';
import { levelsIn } from '../www/game/levels.js';
import { hardware, printTable, processorTime, summarise } from './lib/measure.js';
import { play } from './lib/player.js';

/** @typedef {{ width: number, height: number, mines: number, shape: import('../pkg/minesweeper.js').Shape }} Board */

/** @type {Board[]} */
const EXPERTS = SHAPES.map((shape) => ({ ...levelsIn(shape).expert, shape }));
const [X, Y] = [15, 8];
const DEALS = 1000;
/** Asking for a hint at every move is slow, so that is done in only so many games. */
const HINTED_GAMES = 100;

/** @param {string[]} args */
export async function run(args) {
  const { values } = parseArgs({
    args,
    options: { games: { type: 'string', default: '500' }, shape: { type: 'string' } },
  });
  const games = Number(values.games);
  const boards = EXPERTS.filter(({ shape }) => shape === (values.shape ?? shape));
  if (!Number.isInteger(games) || games < 1) fail('--games must be a whole number above 0');
  if (boards.length === 0) fail(`--shape must be one of: ${EXPERTS.map(({ shape }) => shape).join(', ')}`);

  const rows = boards.map((board) => {
    say(board.shape);
    const [deals, hints] = [summarise(timeDeals(board)), summarise(timeHints(board))];
    const tooComplex = seeds(games).filter((seed) => isTooComplex(board, seed)).length;
    return [board.shape, deals.median, deals.p99, hints.median, hints.p99, hints.max, `${tooComplex} of ${games}`];
  });
  console.log(`${hardware()}\n`);
  printTable(['Expert, ms', 'No-guess, median', 'p99', 'Hint, median', 'p99', 'Slowest', 'Too complex'], rows);
}

/** @param {number} count */
const seeds = (count) => Array.from({ length: count }, (_, number) => `shapes ${number}`);

/** @param {Board} board */
function timeDeals(board) {
  return seeds(DEALS).map((seed) => processorTime(() => dealBoard({ ...board, deal: 'no-guess', seed }, X, Y)));
}

/**
 * Of a player who follows a hint at every move.
 * @param {Board} board
 */
function timeHints(board) {
  /** @type {number[]} */
  const times = [];
  for (const seed of seeds(HINTED_GAMES)) {
    let cell = Y * board.width + X;
    play({ ...board, seed }, X, Y, (position) => {
      times.push(
        processorTime(() => {
          cell = hint(position, cell).cell;
        }),
      );
      return [cell];
    });
  }
  return times;
}

/**
 * Whether the solver gives up anywhere in a game that it plays. `bestMove` gives up soonest, so it is asked every time.
 * @param {Board} board
 * @param {string} seed
 */
function isTooComplex(board, seed) {
  try {
    play({ ...board, seed }, X, Y, (position) => {
      const [best, odds] = [bestMove(position), probabilities(position)];
      return [best.cell, ...[...odds.keys()].filter((cell) => odds[cell] === 0)];
    });
    return false;
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== 'too-complex') throw error;
    return true;
  }
}
