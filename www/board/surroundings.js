/** What lies around a cell, for the keys that read the board. */
import { isOpened, Tile } from '../engine/core.js';
import { wordsWith } from '../words/parts.js';
import { directionOf, tileName } from './speech.js';

const wordsOn = wordsWith('play');

/**
 * For a number, "3: 2 flagged, 2 covered: above, left". For any other cell, the numbers that bear on it.
 * @param {import('./board.js').Board} board
 * @param {Uint8Array} tiles
 * @param {number} cell
 * @param {Iterable<number>} neighbours
 */
export function describeSurroundings(board, tiles, cell, neighbours) {
  const { t, commaList } = wordsOn(board);
  const around = [...neighbours].map((near) => ({ tile: tiles[near], way: board.camera.wayTo(cell, near) }));
  around.sort((a, b) => a.way[1] - b.way[1] || a.way[0] - b.way[0]);
  /** @param {{ way: number[] }} near */
  const direction = ({ way }) => directionOf(board, way);
  const state = tileName(board.words, tiles[cell]);
  if (!isOpened(tiles[cell])) {
    const numbers = around.filter(({ tile }) => isOpened(tile));
    const list = numbers.map((near) => t('around.number', { number: near.tile, direction: direction(near) }));
    return t(list.length > 0 ? 'around.numbers' : 'around.no-numbers', { state, list: commaList(...list) });
  }
  const flagged = around.filter(({ tile }) => tile === Tile.Flag).length;
  const covered = around.filter(({ tile }) => !isOpened(tile) && tile !== Tile.Flag);
  const list = commaList(...covered.map(direction));
  return t(covered.length > 0 ? 'around.covered' : 'around.done', { state, flagged, covered: covered.length, list });
}
