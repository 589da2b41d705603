/** A still picture of a board, for cards, lists and posters. */
import { isOpened, Tile } from '../engine/core.js';
import { el } from '../widgets/dom.js';
import { markPicture } from './marks.js';
import { drawOverview } from './overview.js';
import './shapes/all.js';
import { SpriteSet } from './sprites.js';
import { TILES } from './tile-pictures.js';
import { Tiling } from './tiling.js';

/**
 * @typedef {import('./tiling.js').Size & { tiles: Uint8Array } & Pick<import('./layers.js').Layer, 'marks'>} Scene
 * @typedef {import('./palettes.js').Palette} Palette
 */

/** Cells of fewer pixels show only their colour. */
const SMALLEST_CELL = 4;

/** @type {(scene: Scene, palette: Palette, side: number) => HTMLCanvasElement} */
export function paintScene(scene, palette, side) {
  const tiling = new Tiling().lay(scene);
  tiling.scale = Math.floor(side / Math.max(...tiling.sides));
  if (tiling.scale < SMALLEST_CELL) return drawOverview(scene.tiles, tiling, palette);
  return paintSlots(scene, palette, tiling, tiling.slots(tiling.geometry.rim));
}

/** @param {Tiling} tiling How far the plate reaches beyond its cells. */
export const borderOf = ({ cellSize }) => Math.round(cellSize / 8);

/** @type {(scene: Scene, palette: Palette, tiling: Tiling, span: import('./tiling.js').Span) => HTMLCanvasElement} On a plate. */
export function paintSlots({ tiles, marks }, palette, tiling, span) {
  const [border, { overhang, tint, veil }] = [borderOf(tiling), tiling.geometry];
  const [left, top] = tiling.pixelsAt([span.left, span.top]).map((edge) => edge - border);
  const [right, bottom] = tiling.pixelsAt([span.right + overhang[0], span.bottom + overhang[1]]);
  const canvas = el('canvas', { width: Math.ceil(right - left + border), height: Math.ceil(bottom - top + border) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.roundRect(0, 0, canvas.width, canvas.height, palette.style === 'round' ? 2 * border : 0);
  Object.assign(context, { fillStyle: palette.plate }).fill();
  const sprites = new SpriteSet(palette, tiling, false);
  tiling.forEachCell(span, (cell, column, row) => {
    const [[x, y], mark] = [tiling.centreAt(column, row), marks?.get(cell)];
    const pictures = [
      TILES[tiles[cell]],
      tint?.(column, row, tiles[cell]),
      mark && markPicture(mark, tiles[cell] === Tile.Flag),
      veil?.(column, row, tiling.slots()),
    ];
    for (const picture of pictures) if (picture) sprites.draw(context, picture, x - left, y - top);
  });
  sprites.release();
  return canvas;
}

/** @type {(scene: Scene) => Scene} How far a game has come, with no numbers, so that it buys no thinking time. */
export const withoutNumbers = (scene) => ({ ...scene, tiles: scene.tiles.map((tile) => (isOpened(tile) ? 0 : tile)) });

/**
 * @param {string} drawing Rows are parted by spaces. A digit is an open cell, `F` a flag, and any other sign covered.
 * @param {import('../engine/core.js').Shape} [shape]
 */
export function sceneOf(drawing, shape = 'square') {
  const rows = drawing.split(' ');
  const tileOf = (/** @type {string} */ sign) =>
    /\d/.test(sign) ? Number(sign) : sign === 'F' ? Tile.Flag : Tile.Covered;
  return { width: rows[0].length, height: rows.length, shape, tiles: Uint8Array.from(rows.join(''), tileOf) };
}
