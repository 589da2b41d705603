/** Pictures of cells, kept at device resolution. */
import { el } from '../widgets/dom.js';

/** @typedef {import('./pen.js').Picture} Picture */

export class SpriteSet {
  /** @type {Map<Picture, HTMLCanvasElement>} */
  #sprites = new Map();
  #palette;
  #flagMode;
  #Pen;
  #outline;
  /** How far a cell reaches beyond the square of its width. */
  #padding;

  /**
   * @param {import('./palettes.js').Palette} palette
   * @param {import('./tiling.js').Tiling} tiling
   * @param {boolean} flagMode
   */
  constructor(palette, { cellSize, outline, geometry }, flagMode) {
    this.size = cellSize;
    this.#palette = palette;
    this.#flagMode = flagMode;
    this.#Pen = geometry.Pen;
    this.#outline = outline;
    this.#padding = Math.ceil(Math.max(...outline.flat()) - cellSize / 2);
  }

  /**
   * Made when first needed, which keeps the first frame and every step of a pinch short.
   * @param {Picture} picture
   */
  spriteOf(picture) {
    const known = this.#sprites.get(picture);
    if (known) return known;
    const [{ size }, padding] = [this, this.#padding];
    const side = size + 2 * padding;
    const sprite = el('canvas', { width: side, height: side });
    const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext('2d'));
    context.lineCap = this.#palette.style === 'bevel' ? 'square' : 'round';
    context.lineJoin = 'round';
    context.setTransform(size / 100, 0, 0, size / 100, padding, padding);
    picture(new this.#Pen(context, this.#palette, size, this.#flagMode, this.#outline), this.#palette);
    this.#sprites.set(picture, sprite);
    return sprite;
  }

  /** @type {(context: CanvasRenderingContext2D, picture: Picture, x: number, y: number, scale?: number) => void} About a centre. */
  draw(context, picture, x, y, scale = 1) {
    const side = this.size + 2 * this.#padding;
    const inset = (side * (1 - scale)) / 2;
    const [left, top] = [Math.round(x - side / 2) + inset, Math.round(y - side / 2) + inset];
    context.drawImage(this.spriteOf(picture), left, top, side * scale, side * scale);
  }

  /** @type {(context: CanvasRenderingContext2D, x: number, y: number) => void} To the cell of this centre. */
  clip(context, x, y) {
    context.clip(new Path2D(`M${this.#outline.map(([across, down]) => [x + across, y + down]).join('L')}`));
  }

  /** iOS counts a canvas against a small budget until it is collected. */
  release() {
    for (const sprite of this.#sprites.values()) sprite.width = 0;
  }
}
