/** The whole board at one pixel a cell, for when cells are too small to draw one by one. */
import { isOpened, Tile } from '../engine/core.js';
import { el } from '../widgets/dom.js';

/**
 * @param {Uint8Array} tiles
 * @param {import('./tiling.js').Tiling} tiling
 * @param {import('./palettes.js').Palette} palette
 */
export function drawOverview(tiles, tiling, palette) {
  const { opened, digits, flag, mine, danger } = palette;
  const covered = palette.style === 'bevel' ? palette.shade : palette.covered;
  const canvas = el('canvas');
  const byTile = Object.assign([opened, ...digits], {
    [Tile.Covered]: covered,
    [Tile.Flag]: flag,
    [Tile.Question]: covered,
    [Tile.Mine]: mine,
    [Tile.Exploded]: danger,
    [Tile.WrongFlag]: danger,
  });
  const span = tiling.slots(tiling.geometry.rim);
  const [columns, rows] = [span.right - span.left, span.bottom - span.top];
  canvas.width = byTile.length;
  canvas.height = rows;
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

  canvas.width = columns;
  const image = context.createImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  let next = 0;
  tiling.forEachCell(span, (cell) => {
    pixels[next++] = colours[tiles[cell]];
  });
  context.putImageData(image, 0, 0);
  return canvas;
}
