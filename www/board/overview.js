/** The whole board at one pixel a cell, for when cells are too small to draw one by one. */
import { isOpened, Tile } from '../engine/core.js';

/**
 * @param {Uint8Array} tiles
 * @param {import('./camera.js').Camera} camera
 * @param {import('./palettes.js').Palette} palette
 */
export function drawOverview(tiles, camera, palette) {
  const { opened, digits, flag, mine, danger } = palette;
  const covered = palette.style === 'bevel' ? palette.shade : palette.covered;
  const canvas = document.createElement('canvas');
  const byTile = Object.assign([opened, ...digits], {
    [Tile.Covered]: covered,
    [Tile.Flag]: flag,
    [Tile.Question]: covered,
    [Tile.Mine]: mine,
    [Tile.Exploded]: danger,
    [Tile.WrongFlag]: danger,
  });
  canvas.width = Math.max(camera.columns, byTile.length);
  canvas.height = camera.rows;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

  // The canvas turns CSS colours into pixels for us.
  byTile.forEach((colour, tile) => {
    for (const [fill, alpha] of /** @type {const} */ ([
      [opened, 1],
      [colour, isOpened(tile) ? 0.3 : 1],
    ])) {
      Object.assign(context, { fillStyle: fill, globalAlpha: alpha }).fillRect(tile, 0, 1, 1);
    }
  });
  const colours = new Uint32Array(context.getImageData(0, 0, byTile.length, 1).data.buffer);

  canvas.width = camera.columns;
  const image = context.createImageData(camera.columns, camera.rows);
  const pixels = new Uint32Array(image.data.buffer);
  let next = 0;
  camera.forEachCell({ left: 0, top: 0, right: camera.columns, bottom: camera.rows }, (cell) => {
    pixels[next++] = colours[tiles[cell]];
  });
  context.putImageData(image, 0, 0);
  return canvas;
}
