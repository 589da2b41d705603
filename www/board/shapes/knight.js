/** Squares that count a knight's move away. They are chequered, since such a move always changes colour. */
import { wordsFrom } from '../../language.js';
import { SQUARE } from '../geometry.js';

const t = wordsFrom('shapes');

/** @type {import('../pen.js').Picture} */
const DARK_SQUARE = (pen, { shade }) => pen.wash(shade, 0.13);

/** @type {import('../geometry.js').Geometry} */
export const KNIGHT = {
  ...SQUARE,
  // Words, since digits would run into those of the cells.
  directionName: (across, down) =>
    t(Math.abs(down) === 2 ? 'leap.tall' : 'leap.wide', {
      down: t(down < 0 ? 'leap.up' : 'leap.down'),
      across: t(across < 0 ? 'leap.left' : 'leap.right'),
    }),
  veil: (_tiling, column, row) => (column + row) % 2 === 1 && DARK_SQUARE,
  isHardToCount: true,
};
