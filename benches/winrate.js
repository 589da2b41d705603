/**
 * How often the best move wins, natively on all cores, and what it costs in wasm.
 * `npm run bench -- winrate [--games 10000] [--wasm-games 500] [--level expert] [--seed bench]`
 */
import { parseArgs } from 'node:util';
import { fail, say } from '../scripts/lib/project.js';
import { hardware, percentile, printTable, summarise, time } from './lib/measure.js';
import { playNatively } from './lib/native.js';
import { nextCells, play } from './lib/player.js';

/** Under the opening rule, play starts `inset` cells in from the corner. */
const LEVELS = [
  { name: 'beginner', width: 9, height: 9, mines: 10, inset: 2 },
  { name: 'intermediate', width: 16, height: 16, mines: 40, inset: 3 },
  { name: 'expert', width: 30, height: 16, mines: 99, inset: 3 },
];

/** A turn that takes longer is timed again, since another program may have held the processor. */
const SLOW_MS = 20;

/** @typedef {{ width: number, height: number, mines: number, deal: 'safe' | 'opening', at: number, seed: string }} Series */

/** @param {string[]} args */
export async function run(args) {
  const { values } = parseArgs({
    args,
    options: {
      games: { type: 'string', default: '10000' },
      'wasm-games': { type: 'string', default: '500' },
      level: { type: 'string' },
      seed: { type: 'string', default: 'bench' },
    },
  });
  const [games, wasmGames] = [values.games, values['wasm-games']].map(Number);
  const levels = LEVELS.filter(({ name }) => name === (values.level ?? name));
  if (levels.length === 0) fail(`--level must be one of: ${LEVELS.map(({ name }) => name).join(', ')}`);
  if (![games, wasmGames].every((count) => Number.isInteger(count) && count > 0)) {
    fail('--games and --wasm-games must be whole numbers above 0');
  }

  const [nativeRows, wasmRows] = [[], []].map((rows) => /** @type {(string | number)[][]} */ (rows));
  for (const { name, inset, ...board } of levels) {
    for (const deal of /** @type {const} */ (['safe', 'opening'])) {
      const series = { ...board, deal, at: deal === 'safe' ? 0 : inset, seed: `${values.seed}-${deal}` };
      const label = `${name}, ${deal} at ${series.at},${series.at}`;
      say(label);
      nativeRows.push([label, ...nativeFigures(series, games)]);
      wasmRows.push([label, ...playInWasm(series, wasmGames)]);
    }
  }
  console.log(`\n${hardware()}\n\nNative, ${games} games each\n`);
  printTable(['Games', 'Won', '95% interval', 'ms a game', 'Slowest move, ms'], nativeRows);
  console.log(`Wasm, ${wasmGames} games each\n`);
  printTable(['Games', 'ms a game', 'p99 of a game', 'p99 of a turn', 'Slowest move, ms'], wasmRows);
}

/**
 * @param {Series} series
 * @param {number} games
 */
function nativeFigures({ at, ...series }, games) {
  const { wins, ms, slowestMs } = playNatively(series, at, at, games);
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(2)}%`;
  return [percent(wins / games), wilsonInterval(wins, games).map(percent).join(' to '), ms / games, slowestMs];
}

/**
 * @param {number} wins
 * @param {number} games
 */
function wilsonInterval(wins, games) {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [-spread, spread].map((offset) => (wins + (z * z) / 2 + offset) / (games + z * z));
}

/**
 * A turn finds all safe cells, or else a guess.
 * @param {Series} series
 * @param {number} games
 */
function playInWasm({ at, seed, ...options }, games) {
  /** @type {{ ms: number, slowPosition: string | null }[]} */
  const timed = [];
  const timedTurn = (/** @type {string} */ position) => {
    const start = performance.now();
    const { cells } = nextCells(position);
    const ms = performance.now() - start;
    timed.push({ ms, slowPosition: ms > SLOW_MS ? position : null });
    return cells;
  };
  const timedGame = (/** @type {number} */ number) =>
    time(() => play({ ...options, seed: `${seed}-${number}` }, at, at, timedTurn));
  const { mean, p99 } = summarise(Array.from({ length: games }, (_, number) => timedGame(number)));
  const turns = timed.map(({ ms, slowPosition }) => (slowPosition ? time(() => nextCells(slowPosition), 3) : ms));
  return [mean, p99, percentile(turns, 0.99), percentile(turns, 1)];
}
