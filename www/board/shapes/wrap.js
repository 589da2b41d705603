/** Squares with opposite edges joined. The far edge shows faintly beyond each side. */
import { SQUARE } from '../geometry.js';

/** @type {import('../pen.js').Picture} */
const FADED = (pen, { plate }) => pen.faint(0.55, () => pen.ground(plate));

/** @type {import('../geometry.js').Geometry} */
export const WRAP = {
  ...SQUARE,
  rim: 1,
  veil(tiling, column, row) {
    const { left, top, right, bottom } = tiling.slots();
    return (column < left || column >= right || row < top || row >= bottom) && FADED;
  },
};
