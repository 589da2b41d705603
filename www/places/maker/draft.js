/**
 * A puzzle in the making, as a source for the board. Its sketch has a flag for each mine and a 0 for each cell that the
 * maker has opened. What is on show, with its numbers, follows from that.
 */
import { isOpened, Tile } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { Drawing } from '../common/drawing/drawing.js';
import { blankSketch } from '../common/drawing/sketch.js';
import { tilesWithMines } from '../common/scenes.js';

const t = wordsFrom('puzzles');

/**
 * @typedef {import('../common/drawing/sketch.js').Sketch} Sketch
 * @typedef {Omit<import('../../store/note-forms.js').Draft, 'id' | 'stamp'>} Plan
 */

export const LAID = { mine: Tile.Flag, open: 0 };

/** @type {(sketch: Sketch) => Plan} */
export function planOf({ width, height, shape, tiles }) {
  const cellsWith = (/** @type {number} */ tile) => [...tiles.keys()].filter((cell) => tiles[cell] === tile);
  return { width, height, shape, mineCells: cellsWith(LAID.mine), opened: cellsWith(LAID.open) };
}

/** @type {(puzzle: import('../../../pkg/minesweeper.js').PuzzleLike) => Sketch} */
export function sketchOfPuzzle(puzzle) {
  const sketch = blankSketch({ ...puzzle, mines: null });
  for (const cell of Array.from(puzzle.opened)) sketch.tiles[cell] = LAID.open;
  for (const cell of Array.from(puzzle.mineCells)) sketch.tiles[cell] = LAID.mine;
  return sketch;
}

export class Draft extends Drawing {
  takesDrags = true;

  /** @override */
  readState() {
    const plan = planOf(this.sketch);
    const mines = plan.mineCells.length;
    return { ...super.readState(), mines, minesLeft: mines, tiles: tilesWithMines(plan) };
  }

  /** @override */
  get caption() {
    const { level, name } = super.caption;
    return { level, name: t('maker.short'), note: name };
  }

  /** @param {number} cell Whether it is open only because a 0 opens its neighbours. */
  isFlooded(cell) {
    return isOpened(this.state.tiles[cell]) && this.sketch.tiles[cell] !== LAID.open;
  }
}
