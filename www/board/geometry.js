/** How a shape's cells lie and look. The engine says which of them touch. */
import { Pen } from './pen.js';

/** @typedef {import('./pen.js').Picture} Picture */

/**
 * Lengths are in columns across and in rows down, on a board that is not turned.
 * @typedef {object} Geometry
 * @property {number} rowHeight the distance between rows, in widths of a cell
 * @property {number[]} overhang how much wider and higher a board is than its columns and rows
 * @property {number} rim how many lines of the far edge show beyond each side. A board with a rim can be rolled around
 * @property {number[][]} outline a cell's corners, clockwise, from its centre
 * @property {(x: number, y: number) => number[]} centreOf
 * @property {(across: number, down: number) => number[]} cellAt the x and y at a point, which may be off the board
 * @property {(words: import('../words/words.js').Words, across: number, down: number) => string} directionName of a neighbour that lies so far off in the view
 * @property {typeof Pen} Pen
 * @property {(column: number, row: number, tile: number) => Picture | false} [tint] lies over a slot's tile
 * @property {(column: number, row: number, slots: import('./tiling.js').Span) => Picture | false} [veil] lies over its marks too
 * @property {boolean} [isHardToCount] the cells that a number counts always light up
 */

const DIRECTIONS = ['above-left', 'above', 'above-right', 'left', '', 'right', 'below-left', 'below', 'below-right'];

/** @type {Geometry} */
export const SQUARE = {
  rowHeight: 1,
  overhang: [0, 0],
  rim: 0,
  outline: [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
  ],
  centreOf: (x, y) => [x + 0.5, y + 0.5],
  cellAt: (across, down) => [Math.floor(across), Math.floor(down)],
  directionName: ({ t }, across, down) => t(`direction.${DIRECTIONS[3 * Math.sign(down) + Math.sign(across) + 4]}`),
  Pen,
};

/** @type {Record<string, Geometry>} By shape. `shapes/all.js` adds the others. */
export const GEOMETRIES = { square: SQUARE };
