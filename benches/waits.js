/** The longest waits, in wasm: autopilot on a large board, and the refusal of a range of 3BV. */
import { dealInRange, Game } from '../tests/wasm/engine.js';
import { hardware, printTable, processorTime } from './lib/measure.js';

const EXPERT = { width: 30, height: 16, mines: 99 };
/** @type {Record<string, import('../pkg/minesweeper.js').Options>} */
const BOARDS = {
  Expert: EXPERT,
  'Expert, no guessing': { ...EXPERT, deal: 'no-guess' },
  'Expert, Easy': { ...EXPERT, deal: 'no-guess', grade: 'easy' },
  'Evil, Easy': { width: 30, height: 20, mines: 130, deal: 'no-guess', grade: 'easy' },
  'Intermediate, no guessing': { width: 16, height: 16, mines: 40, deal: 'no-guess' },
  'Intermediate, Easy': { width: 16, height: 16, mines: 40, deal: 'no-guess', grade: 'easy' },
};

/** @param {number} side */
function flyAutopilot(side) {
  const game = new Game({ width: side, height: side, mines: Math.round(0.16 * side * side), seed: 'a' });
  game.reveal(side >> 1, side >> 1);
  const ms = processorTime(() => {
    while (game.autopilot().length > 0);
  });
  const { opened } = game.state();
  game.free();
  return [`${side}×${side}`, String(opened), ms, (1000 * ms) / opened];
}

/** @param {import('../pkg/minesweeper.js').Options} options */
function refuse(options) {
  try {
    dealInRange({ ...options, seed: 'a' }, 3, 3, { min: 900, max: 999 });
  } catch (error) {
    if (Object(error).code !== 'no-board-in-range') throw error;
  }
}

export async function run() {
  console.log(`${hardware()}\n`);
  printTable(['Autopilot, 16% mines', 'Cells opened', 'ms', 'µs a cell'], [100, 316, 1000].map(flyAutopilot));
  printTable(
    ['Refusing a range', 'ms'],
    Object.entries(BOARDS).map(([name, options]) => [name, processorTime(() => refuse(options))]),
  );
}
