/** How short, surprising and unlike others a puzzle is. Each measure runs from 0 to 1, and more is better. */
import { Game } from '../../tests/wasm/engine.js';

/**
 * @typedef {import('./candidates.js').Board} Board
 * @typedef {{ board: Board, deep: number, rounds: number }} Graded `rounds` are pair and deep rounds together.
 * @typedef {Graded & { insights: import('./hints.js').Insight[] }} Entry
 */

/** @type {(values: number[]) => number} */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @type {(board: Board) => number} */
export const coveredSafeCells = ({ width, height, mineCells, opened }) =>
  width * height - mineCells.length - opened.length;

/** @type {(entry: Entry) => number} Rounds for each cell that is to be opened. */
export const shortness = ({ board, rounds }) => rounds / coveredSafeCells(board);

/** @type {(entries: Entry[]) => Map<string, number>} By pattern, the share of the entries that do without it. */
export function rarities(entries) {
  const used = entries.map(({ insights }) => insights.map(({ pattern }) => pattern));
  const rarity = (/** @type {import('./chapters.js').Pattern} */ pattern) =>
    mean(used.map((patterns) => Number(!patterns.includes(pattern))));
  return new Map([...new Set(used.flat())].map((pattern) => [pattern, rarity(pattern)]));
}

/** @type {(entry: Entry, rarity: Map<string, number>) => number} Few safe moves, far from the last, by rare patterns. */
export const surprise = ({ insights }, rarity) =>
  mean(insights.flatMap(({ safeMoves, isFar, pattern }) => [1 / safeMoves, Number(isFar), rarity.get(pattern) ?? 1]));

/** @type {(board: Board) => number[]} The share of open cells in each ninth of the board. */
function motif({ width, height, opened }) {
  const cells = [...Array(width * height).keys()];
  const ninthOf = (/** @type {number} */ cell) =>
    3 * Math.floor((3 * Math.floor(cell / width)) / height) + Math.floor((3 * (cell % width)) / width);
  return Array.from({ length: 9 }, (_, ninth) =>
    mean(cells.filter((cell) => ninthOf(cell) === ninth).map((cell) => Number(opened.includes(cell)))),
  );
}

/** @type {(entry: Entry, other: Entry) => number} In size, in motif and in the sequence of patterns. */
function difference({ board, insights }, other) {
  const otherMotif = motif(other.board);
  return mean([
    Number(board.width !== other.board.width || board.height !== other.board.height),
    mean(motif(board).map((share, ninth) => Math.abs(share - otherMotif[ninth]))),
    mean(insights.map(({ pattern }, at) => Number(pattern !== other.insights[at]?.pattern))),
  ]);
}

/** @type {(entry: Entry, others: Entry[]) => number} How much it differs from the most alike of the others. */
export const unlikeness = (entry, others) => Math.min(1, ...others.map((other) => difference(entry, other)));

/** @type {(board: Board) => string} The same for a board however it is turned or mirrored. */
export function signature(board) {
  const game = Game.fromPuzzle(board);
  return [board.shape, board.width * board.height, board.mineCells.length, game.state().tiles.toSorted()].join();
}
