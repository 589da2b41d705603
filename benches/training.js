/** Times drills in wasm, beside a hint on each. Usage: `training [how many of each pattern]`. */
import { drill, hint, PATTERNS } from '../tests/wasm/engine.js';
import { hardware, printTable, processorTime, summarise } from './lib/measure.js';

/** @param {string[]} args */
export async function run(args) {
  const count = Number(args[0] ?? 300);
  if (!Number.isInteger(count) || count < 1) throw new Error('the number of drills must be a whole number from 1');
  /** @param {import('../pkg/minesweeper.js').Pattern} pattern */
  function row(pattern) {
    const seeds = Array.from({ length: count }, (_, at) => `bench ${at}`);
    const positions = seeds.map((seed) => drill({ pattern, seed }).position);
    const { median, p99, max } = summarise(seeds.map((seed) => processorTime(() => drill({ pattern, seed }))));
    return [pattern, median, p99, max, summarise(positions.map((one) => processorTime(() => hint(one)))).median];
  }
  console.log(`${hardware()}\n`);
  const patterns = /** @type {import('../pkg/minesweeper.js').Pattern[]} */ (PATTERNS);
  printTable([`ms, of ${count} each`, 'Median', 'p99', 'Slowest', 'A hint on it, median'], patterns.map(row));
}
