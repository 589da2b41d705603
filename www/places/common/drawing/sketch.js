/** A position as the analysis board holds it. A sketch never changes, so undo only has to remember the earlier ones. */
import { Tile } from '../../../engine/core.js';

/**
 * @typedef {import('../../../../pkg/minesweeper.js').Side} Side
 *
 * @typedef {object} Sketch
 * @property {number} width
 * @property {number} height
 * @property {import('../../../engine/core.js').Shape} shape Only squares have cut sides, or a picture.
 * @property {Uint8Array} tiles
 * @property {Side[]} cutSides
 * @property {number | null} mines in all
 * @property {number | null} minesLeft What a counter said. It comes before `mines`, so that a flag which was misread
 * and is corrected changes the total, and not the counter.
 * @property {number[]} doubtful the cells that were read from a picture, and are still to be checked
 * @property {Picture | null} picture
 *
 * @typedef {object} Picture
 * @property {ImageBitmap} bitmap
 * @property {number[]} box the left, top, right and bottom of the cells, as shares of its width and height
 * @property {number[]} looks by cell, a number that its lookalikes share
 */

/** @type {Side[]} */
export const SIDES = ['top', 'right', 'bottom', 'left'];

/** @type {(size: import('../../../board/tiling.js').Size & { mines: number | null }) => Sketch} */
export const blankSketch = ({ width, height, mines, shape = 'square' }) => ({
  width,
  height,
  shape,
  mines,
  tiles: new Uint8Array(width * height).fill(Tile.Covered),
  cutSides: [],
  minesLeft: null,
  doubtful: [],
  picture: null,
});

/** @type {(content: import('../../../../pkg/minesweeper.js').FileContent) => Sketch | null} Null unless it is a position. */
export const sketchOf = (content) =>
  content.tiles && { ...blankSketch(content), tiles: content.tiles, cutSides: content.cutSides };

/** @param {Sketch} sketch */
export const countFlags = ({ tiles }) => tiles.filter((tile) => tile === Tile.Flag).length;

/** @param {Sketch} sketch Null where it is unknown. That of a whole board says nothing of a piece. */
export function totalOf(sketch) {
  const total = sketch.minesLeft === null ? sketch.mines : sketch.minesLeft + countFlags(sketch);
  return total !== null && total >= 0 && total <= sketch.tiles.length && sketch.cutSides.length === 0 ? total : null;
}

/** @type {(sketch: Sketch, cells: number[], tile: number) => Sketch} Those cells are no longer in doubt. */
export function withTile(sketch, cells, tile) {
  const [tiles, laid] = [sketch.tiles.slice(), new Set(cells)];
  for (const cell of cells) tiles[cell] = tile;
  return { ...sketch, tiles, doubtful: sketch.doubtful.filter((cell) => !laid.has(cell)) };
}

/** @type {(sketch: Sketch, cell: number) => number[]} The cells that look alike and were read alike, this one too. */
export const lookalikes = ({ tiles, picture }, cell) =>
  picture?.looks.flatMap((look, other) =>
    look === picture.looks[cell] && tiles[other] === tiles[cell] ? other : [],
  ) ?? [cell];

/** @param {Sketch} sketch Whether it took any work. */
export const isDrawnOn = ({ tiles, picture }) => picture !== null || tiles.some((tile) => tile !== Tile.Covered);
