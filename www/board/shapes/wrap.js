/** Squares with opposite edges joined. The far edge shows faintly beyond each side. */
import { SQUARE } from '../geometry.js';
import { contains } from '../tiling.js';

/** @type {import('../pen.js').Picture} */
const FADED = (pen, { plate }) => pen.faint(0.55, () => pen.ground(plate));

/** @type {import('../geometry.js').Geometry} */
export const WRAP = {
  ...SQUARE,
  rim: 1,
  veil: (column, row, slots) => !contains(slots, [column, row]) && FADED,
};
