/** Hexagons that stand on a point. Odd rows lie half a cell to the right. */
import { SQUARE } from '../geometry.js';
import { modulo } from '../tiling.js';
import { PolygonPen } from './polygon-pen.js';

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** @param {number} y */
const indentOf = (y) => modulo(y, 2) / 2;

/** @type {(x: number, y: number) => number[]} */
const centreOf = (x, y) => [x + 0.5 + indentOf(y), y + 2 / 3];

/** @type {(across: number, down: number) => number[]} A point is in the hexagon whose centre is nearest. */
function cellAt(across, down) {
  const [upper, lower] = [Math.floor(down) - 1, Math.floor(down)].map((y) => {
    const x = Math.floor(across - indentOf(y));
    const [middleX, middleY] = centreOf(x, y);
    return { cell: [x, y], distance: Math.hypot(across - middleX, (down - middleY) * ROW_HEIGHT) };
  });
  return (upper.distance < lower.distance ? upper : lower).cell;
}

/** @type {import('../geometry.js').Geometry} */
export const HEX = {
  ...SQUARE,
  rowHeight: ROW_HEIGHT,
  overhang: [1 / 2, 1 / 3],
  outline: [
    [0, -2 / 3],
    [1 / 2, -1 / 3],
    [1 / 2, 1 / 3],
    [0, 2 / 3],
    [-1 / 2, 1 / 3],
    [-1 / 2, -1 / 3],
  ],
  centreOf,
  cellAt,
  Pen: PolygonPen,
};
