import { Camera } from '../../board/camera.js';
import { drawOverview } from '../../board/overview.js';
import { isOpened } from '../../engine/core.js';

/**
 * A picture of how far a game has come. It shows no numbers, so it buys no thinking time.
 * @param {{ width: number, height: number, tiles: Uint8Array }} state
 * @param {import('../../board/palettes.js').Palette} palette
 */
export function drawThumbnail({ width, height, tiles }, palette) {
  const outline = tiles.map((tile) => (isOpened(tile) ? 0 : tile));
  return drawOverview(outline, Object.assign(new Camera(), { width, height }), palette);
}
