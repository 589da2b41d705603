/** Measures `gradePuzzle` and `cellsToOpen` on random boards with nothing open. */
import { cellsToOpen, deal, gradePuzzle } from '../../tests/wasm/engine.js';
import { figure, printTable, processorTime, summarise } from './measure.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').Shape} Shape
 * @typedef {import('../../pkg/minesweeper.js').PuzzleLike} Puzzle
 */

/** @type {(count: number, side: number, mines: number, shape: Shape) => Puzzle[]} */
const boards = (count, side, mines, shape) =>
  Array.from({ length: count }, (_, at) => {
    const size = { width: side, height: side, shape };
    return {
      ...size,
      mineCells: deal({ ...size, mines, deal: 'random', seed: `bench ${at}` }, 0, 0),
      opened: [],
    };
  });

/** @type {(board: Puzzle, opened: ArrayLike<number>) => boolean | null} Null if it is too complex to tell. */
function isSolvable(board, opened) {
  try {
    return gradePuzzle({ ...board, opened }).isSolvable;
  } catch (error) {
    if (Object(error).code === 'too-complex') return null;
    throw error;
  }
}

/** @type {(count: number, shape: Shape) => void} Of large boards it takes a tenth as many. */
export function printGrading(count, shape) {
  /** @type {(values: number[]) => string} */
  const spread = (values) => [summarise(values).median, summarise(values).max].map(figure).join(' / ');
  /** @type {(count: number, side: number, mines: number) => string[]} */
  function row(count, side, mines) {
    const runs = boards(count, side, mines, shape).map((board) => {
      /** @type {number[]} */
      const cells = [];
      const repair = processorTime(() => cells.push(...cellsToOpen(board)));
      const grade = processorTime(() => isSolvable(board, cells));
      const hasSpare = cells.some((_, at) => isSolvable(board, cells.toSpliced(at, 1)));
      return { repair, grade, cells: cells.length, hasSpare };
    });
    const columns = /** @type {const} */ (['repair', 'cells', 'grade']).map((key) =>
      spread(runs.map((run) => run[key])),
    );
    return [`${side}×${side}/${mines}`, ...columns, `${runs.filter((run) => run.hasSpare).length} of ${count}`];
  }
  printTable(
    ['Median / most', 'cellsToOpen, ms', 'Cells', 'gradePuzzle with those, ms', 'With a cell to spare'],
    [row(count, 8, 16), ...[180, 270, 450].map((mines) => row(Math.ceil(count / 10), 30, mines))],
  );
}

/** @type {(board: Puzzle, opened: number[], untried: number[], more: number) => boolean} Tries every choice. */
const canFinish = (board, opened, untried, more) =>
  more === 0
    ? Boolean(isSolvable(board, opened))
    : untried.some((cell, at) => canFinish(board, [...opened, cell], untried.slice(at + 1), more - 1));

/** @type {(count: number, shape: Shape) => void} */
export function printMinimality(count, shape) {
  const rows = [
    [5, 6],
    [6, 8],
  ].map(([side, mines]) => {
    const fewest = boards(count, side, mines, shape).filter((board) => {
      const safe = [...Array(side * side).keys()].filter((cell) => !Array.from(board.mineCells).includes(cell));
      return !canFinish(board, [], safe, cellsToOpen(board).length - 1);
    });
    return [`${side}×${side}/${mines}`, `${fewest.length} of ${count}`];
  });
  printTable(['Board', 'cellsToOpen gives the fewest'], rows);
}
