/** The board in words. Places and directions are the view's, so they agree with the arrow keys. */
import { isOpened, Tile } from '../engine/core.js';

/**
 * @typedef {import('./board.js').Board} Board
 * @typedef {import('../words/words.js').Words} Words
 */

/** @type {Record<number, string>} */
const TILE_KEYS = {
  [Tile.Covered]: 'covered',
  [Tile.Flag]: 'flagged',
  [Tile.Question]: 'question',
  [Tile.Mine]: 'mine',
  [Tile.Exploded]: 'exploded',
  [Tile.WrongFlag]: 'wrong-flag',
};

/** @type {(words: Words, tile: number) => string} */
export function tileName({ t }, tile) {
  if (tile === 0) return t('cell.empty');
  return isOpened(tile) ? String(tile) : t(`cell.${TILE_KEYS[tile]}`);
}

/** @type {(board: Board, cell: number, place: string) => string} */
export function cellLabel({ words, renderer: { tiles, overlay } }, cell, place) {
  return words.commaList(tileName(words, tiles[cell]), ...(overlay?.describe(cell) ?? []), place);
}

/** @type {(board: Board, way: number[]) => string} */
export const directionOf = ({ words, camera }, [across, down]) => camera.geometry.directionName(words, across, down);

/**
 * "Opened: 2" for one cell, "Opened: 1 above, 3 left" for a chord, and only a count for a flood.
 * @param {Board} board
 * @param {Uint8Array} tiles
 * @param {number} cell where the move was made
 * @param {number[]} fresh the cells that it opened there and around there
 * @param {number} count of all that it opened
 */
export function describeOpened(board, tiles, cell, fresh, count) {
  const { t, commaList } = board.words;
  if (fresh.some((near) => tiles[near] === 0)) return t('said.opened', { n: count });
  const list = fresh.map((near) =>
    near === cell
      ? String(tiles[near])
      : t('around.number', { number: tiles[near], direction: directionOf(board, board.camera.wayTo(cell, near)) }),
  );
  return t('said.numbers', { list: commaList(...list) });
}
