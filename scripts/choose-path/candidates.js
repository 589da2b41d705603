/** The puzzles to choose from: the generator's, and small random drafts, which can be easier than any of those. */
import { cellsToOpen, deal, Game, puzzle } from '../../tests/wasm/engine.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').Shape} Shape
 * @typedef {{ width: number, height: number, shape: Shape, mineCells: number[], opened: number[] }} Board
 */

/** @type {[Shape, import('../../pkg/minesweeper.js').Tier, count: number][]} */
const GENERATED = [
  ['square', 1, 2000],
  ['hex', 1, 2000],
  ['square', 2, 2000],
  ['square', 3, 2000],
  ['wrap', 3, 1200],
  ['square', 4, 700],
  ['knight', 4, 300],
  ['square', 5, 400],
];

/** @type {[Shape, count: number][]} */
const DRAFTED = [
  ['square', 150_000],
  ['hex', 20_000],
];

const DRAFT_SIZES = [
  [4, 3],
  [4, 4],
  [5, 3],
  [5, 4],
  [4, 5],
  [5, 5],
  [6, 4],
  [6, 5],
  [5, 6],
  [6, 6],
];

/** @returns {Generator<Board>} */
export function* generated() {
  for (const [shape, tier, count] of GENERATED) {
    for (let at = 0; at < count; at++) {
      const { width, height, mineCells, opened } = puzzle({ tier, shape, seed: `path ${at}` });
      yield { width, height, shape, mineCells: [...mineCells], opened: [...opened] };
    }
  }
}

/** @returns {Generator<Board>} Random mines and a few random open cells, with those that logic needs besides. */
export function* drafted() {
  for (const [shape, count] of DRAFTED) {
    for (let at = 0; at < count; at++) {
      const [width, height] = DRAFT_SIZES[at % DRAFT_SIZES.length];
      /** @type {(share: number, seed: string) => number[]} */
      const anyCells = (share, seed) => [
        ...deal({ width, height, mines: Math.round(share * width * height), deal: 'random', seed }, 0, 0),
      ];
      const mineCells = anyCells(0.28, `path mines ${at}`);
      const opened = anyCells(0.3, `path open ${at}`).filter((cell) => !mineCells.includes(cell));
      const board = { width, height, shape, mineCells, opened };
      yield pastSingleNumbers({ ...board, opened: [...opened, ...cellsToOpen(board)] });
    }
  }
}

/** @type {(board: Board) => Board} Opens all that follows from one number at a time. */
function pastSingleNumbers(board) {
  const game = Game.fromPuzzle(board);
  const [opened, found] = [new Set(board.opened), new Set()];
  for (let known = 0; known < opened.size + found.size; ) {
    known = opened.size + found.size;
    for (const number of opened) {
      const unknown = game.neighbours(number).filter((cell) => !opened.has(cell) && !found.has(cell));
      const mines = unknown.filter((cell) => board.mineCells.includes(cell)).length;
      if (mines === 0 || mines === unknown.length) for (const cell of unknown) (mines ? found : opened).add(cell);
    }
  }
  game.free();
  return { ...board, opened: [...opened] };
}
