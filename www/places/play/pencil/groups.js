/** The groups that a player outlines. Each is kept as it was drawn, and shown as it stands after later moves. */
import { isOpened, Tile } from '../../../engine/core.js';

/** @typedef {NonNullable<import('../../../store/game.js').Pencil['groups']>[number]} Group */

/** As many as have a letter each. */
export const MAX_GROUPS = 26;
/** More would make the choice of a count too long. */
export const MAX_CELLS = 24;

/** @param {number} at Small letters, since a proof's are capitals. */
export const groupName = (at) => String.fromCodePoint('a'.charCodeAt(0) + (at % MAX_GROUPS));

/** @type {(group: Group, tiles: Uint8Array) => Group} An opened cell leaves it, and a flagged one takes a mine along. */
export function asItStands({ cells, bound, mines }, tiles) {
  const covered = cells.filter((cell) => !isOpened(tiles[cell]));
  const left = covered.filter((cell) => tiles[cell] !== Tile.Flag);
  return { cells: left, bound, mines: Math.max(0, mines - (covered.length - left.length)) };
}

/** @type {(group: Group, cell: number) => Group} With the cell, or without it if it was there. */
export function toggled(group, cell) {
  const cells = group.cells.includes(cell) ? group.cells.filter((other) => other !== cell) : [...group.cells, cell];
  return { ...group, cells, mines: Math.min(group.mines, cells.length) };
}

/** @type {(group: Group) => Omit<Group, 'cells'>[]} All that could be said of its cells, with what is said now. */
export function countsFor({ cells, bound, mines }) {
  const upTo = Array.from({ length: Math.max(cells.length, mines) + 1 }, (_, n) => n);
  return /** @type {const} */ ([null, 'at-least', 'at-most']).flatMap((one) =>
    upTo
      .filter((n) => one === null || (n > 0 && n < cells.length) || (one === bound && n === mines))
      .map((n) => ({ bound: one, mines: n })),
  );
}
