/** The board in words. Places and directions are the view's, so they agree with the arrow keys. */
import { isOpened, Tile } from '../engine/core.js';
import { commaList } from '../format.js';
import { t } from '../language.js';

/** @typedef {import('./camera.js').Camera} Camera */

/** @type {Record<number, string>} */
const TILE_KEYS = {
  [Tile.Covered]: 'covered',
  [Tile.Flag]: 'flagged',
  [Tile.Question]: 'question',
  [Tile.Mine]: 'mine',
  [Tile.Exploded]: 'exploded',
  [Tile.WrongFlag]: 'wrong-flag',
};

/** @param {number} tile */
export function tileName(tile) {
  if (tile === 0) return t('cell.empty');
  return isOpened(tile) ? String(tile) : t(`cell.${TILE_KEYS[tile]}`);
}

/**
 * @param {Camera} camera
 * @param {number} cell
 */
export function placeName(camera, cell) {
  const [column, row] = camera.placeOf(cell);
  return t('cell.place', { row: row + 1, column: column + 1 });
}

/**
 * @param {Pick<import('./renderer.js').Renderer, 'tiles' | 'overlay'>} shown
 * @param {number} cell
 * @param {string} place its `placeName`
 */
export function cellLabel({ tiles, overlay }, cell, place) {
  return commaList(tileName(tiles[cell]), ...(overlay?.describe(cell) ?? []), place);
}

/** @type {(camera: Camera, way: number[]) => string} */
export const directionOf = ({ geometry }, [across, down]) => geometry.directionName(across, down);

/**
 * "Opened: 2" for one cell, "Opened: 1 above, 3 left" for a chord, and only a count for a flood.
 * @param {Camera} camera
 * @param {Uint8Array} tiles
 * @param {number} cell where the move was made
 * @param {number[]} fresh the cells that it opened there and around there
 * @param {number} count of all that it opened
 */
export function describeOpened(camera, tiles, cell, fresh, count) {
  if (fresh.some((near) => tiles[near] === 0)) return t('said.opened', { n: count });
  const list = fresh.map((near) =>
    near === cell
      ? String(tiles[near])
      : t('around.number', {
          number: tiles[near],
          direction: directionOf(camera, camera.wayTo(cell, near)),
        }),
  );
  return t('said.numbers', { list: commaList(...list) });
}
