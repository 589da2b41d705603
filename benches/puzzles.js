/** Times the making, grading and repairing of puzzles in wasm. Usage: `puzzles [how many] [shape]`. */
import { dealBoard, puzzle } from '../tests/wasm/engine.js';
import { printGrading, printMinimality } from './lib/grading.js';
import { hardware, printTable, processorTime, summarise } from './lib/measure.js';

const TIERS = /** @type {const} */ ([1, 2, 3, 4, 5]);

/** @param {string[]} args */
export async function run(args) {
  const count = Number(args[0] ?? 200);
  const shape = /** @type {import('../pkg/minesweeper.js').Shape} */ (args[1] ?? 'square');
  if (!Number.isInteger(count) || count < 1) throw new Error('the number of puzzles must be a whole number from 1');
  /** @type {(name: string, make: (seed: string) => unknown) => (string | number)[]} */
  function row(name, make) {
    const times = Array.from({ length: count }, (_, at) => processorTime(() => make(`bench ${at}`)));
    const { median, p99, max } = summarise(times);
    return [name, median, p99, max];
  }
  const expert = { width: 30, height: 16, mines: 99, deal: /** @type {const} */ ('no-guess') };
  console.log(`${hardware()}\n`);
  printTable(
    [`ms, of ${count} each`, 'Median', 'p99', 'Slowest'],
    [
      ...TIERS.map((tier) => row(`Tier ${tier}`, (seed) => puzzle({ tier, seed, shape }))),
      row('A Hard no-guess Expert board', (seed) => dealBoard({ ...expert, grade: 'hard', seed }, 15, 8)),
    ],
  );
  printGrading(count, shape);
  printMinimality(count, shape);
}
