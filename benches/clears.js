/** The shortest clear in wasm, beside ZiNi and, where `../shared/clears.json` is, LlamaSweeper's DeepChain. */
import { existsSync, readFileSync } from 'node:fs';
import { deal, figures, Game, shortestClear } from '../tests/wasm/engine.js';
import { hardware, printTable, processorTime, summarise } from './lib/measure.js';

const PEER = new URL('../../shared/clears.json', import.meta.url);

/** @typedef {{ mineCells: ArrayLike<number>, deepChain?: number }} Board */

/** @type {(name: string, width: number, height: number, boards: Board[]) => (string | number)[]} */
function row(name, width, height, boards) {
  const mean = (/** @type {(board: Board) => number} */ read) =>
    (boards.reduce((sum, board) => sum + read(board), 0) / boards.length).toFixed(2);
  const { median, max } = summarise(
    boards.map(({ mineCells }) => processorTime(() => shortestClear(width, height, mineCells))),
  );
  return [
    `${boards.length} ${name}`,
    mean(({ mineCells }) => Number(figures(Game.fromMines(width, height, mineCells).save()).zini)),
    boards[0].deepChain ? mean(({ deepChain }) => Number(deepChain)) : '',
    mean(({ mineCells }) => shortestClear(width, height, mineCells).length),
    median,
    max,
  ];
}

/** @type {(count: number, width: number, height: number, mines: number) => (string | number)[]} */
function randomRow(count, width, height, mines) {
  const boards = Array.from({ length: count }, (_, at) => ({
    mineCells: deal({ width, height, mines, deal: 'random', seed: `bench ${at}` }, 0, 0),
  }));
  return row(`of ${width}×${height}/${mines}`, width, height, boards);
}

export async function run() {
  console.log(`${hardware()}\n`);
  const peer = existsSync(PEER) ? [row('reference boards', 30, 16, JSON.parse(readFileSync(PEER, 'utf8')))] : [];
  if (peer.length === 0) console.log('The reference boards are not here, so DeepChain is left out.\n');
  printTable(
    ['Mean clicks', 'ZiNi', 'DeepChain', 'Ours', 'Median ms', 'Slowest ms'],
    [...peer, randomRow(50, 30, 16, 99), randomRow(3, 100, 100, 2000), randomRow(1, 1000, 1000, 200_000)],
  );
}
