/** Pictures of cells, kept at device resolution. */
import { Pen } from './pen.js';

/** @typedef {import('./pen.js').Picture} Picture */

export class SpriteSet {
  /** @type {Map<Picture, HTMLCanvasElement>} */
  #sprites = new Map();
  #palette;
  #flagMode;

  /**
   * @param {import('./palettes.js').Palette} palette
   * @param {number} size of a cell, in device pixels
   * @param {boolean} flagMode
   */
  constructor(palette, size, flagMode) {
    this.size = size;
    this.#palette = palette;
    this.#flagMode = flagMode;
  }

  /**
   * Made when first needed, which keeps the first frame and every step of a pinch short.
   * @param {Picture} picture
   */
  spriteOf(picture) {
    const known = this.#sprites.get(picture);
    if (known) return known;
    const { size } = this;
    const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext('2d'));
    context.lineCap = this.#palette.style === 'bevel' ? 'square' : 'round';
    context.lineJoin = 'round';
    context.scale(size / 100, size / 100);
    picture(new Pen(context, this.#palette, size, this.#flagMode), this.#palette);
    this.#sprites.set(picture, sprite);
    return sprite;
  }

  /** @type {(context: CanvasRenderingContext2D, picture: Picture, x: number, y: number, scale?: number) => void} `scale` is about the cell's centre. */
  draw(context, picture, x, y, scale = 1) {
    const inset = (this.size * (1 - scale)) / 2;
    context.drawImage(this.spriteOf(picture), x + inset, y + inset, this.size * scale, this.size * scale);
  }

  /** iOS counts a canvas against a small budget until it is collected. */
  release() {
    for (const sprite of this.#sprites.values()) sprite.width = 0;
  }
}
