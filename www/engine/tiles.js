/** The codes in `state().tiles`. Those below `COVERED` are opened cells, and are the number shown. */
export const Tile = { COVERED: 9, FLAG: 10, QUESTION: 11, MINE: 12, EXPLODED: 13, WRONG_FLAG: 14 };

/** @param {number} tile */
export const isOpened = (tile) => tile < Tile.COVERED;
