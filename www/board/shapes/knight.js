/** Squares that count a knight's move away. They are chequered, since such a move always changes colour. */
import { Tile } from '../../engine/core.js';
import { wordsWith } from '../../words/parts.js';
import { SQUARE } from '../geometry.js';

const wordsOn = wordsWith('shapes');

const COVERS = [Tile.Covered, Tile.Flag, Tile.Question];

/** @type {import('../pen.js').Picture} Open cells stay plain, or their digits and mines would lose contrast. */
const DARK_COVERED = (pen) => pen.wash('#000', 0.16);

/** @type {import('../geometry.js').Geometry} */
export const KNIGHT = {
  ...SQUARE,
  // Words, since digits would run into those of the cells.
  directionName(words, across, down) {
    const { t } = wordsOn({ words });
    return t(Math.abs(down) === 2 ? 'leap.tall' : 'leap.wide', {
      down: t(down < 0 ? 'leap.up' : 'leap.down'),
      across: t(across < 0 ? 'leap.left' : 'leap.right'),
    });
  },
  tint: (column, row, tile) => (column + row) % 2 === 1 && COVERS.includes(tile) && DARK_COVERED,
  isHardToCount: true,
};
