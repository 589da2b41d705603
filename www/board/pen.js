/** Draws in one cell, as vectors on a square of 100×100. */

/** @typedef {(pen: Pen, palette: import('./palettes.js').Palette) => unknown} Picture */

const SPIKES = 'M50 15V85M15 50H85M28 28L72 72M72 28L28 72';

/** @type {(x: number, y: number, radius: number) => string} */
export const circle = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01Z`;

/** @type {(...pictures: Picture[]) => Picture} From the bottom up. */
export const stack =
  (...pictures) =>
  (pen, palette) => {
    for (const picture of pictures) picture(pen, palette);
  };

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import('./palettes.js').Palette} palette
   * @param {number} size
   * @param {boolean} flagMode
   * @param {number[][]} _outline for the pen of another shape
   */
  constructor(context, palette, size, flagMode, _outline) {
    this.flagMode = flagMode;
    this.context = context;
    this.palette = palette;
    /** @type {(units: number) => number} The nearest length that is whole device pixels. */
    this.snap = (units) => (Math.max(1, Math.round((units * size) / 100)) * 100) / size;
  }

  /** @type {(path: string, colour: string) => void} */
  fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  /** @type {(path: string | Path2D, colour: string, width: number) => void} */
  stroke(path, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** @type {(inset: number, shorter?: number) => Path2D} */
  box(inset, shorter = 0) {
    const gap = this.snap({ round: 5, bevel: 4, outline: 8 }[this.palette.style]);
    const near = inset + (gap > this.snap(0) ? this.snap(gap / 2 - 0.01) : 0);
    const side = 100 - gap - 2 * inset;
    const path = new Path2D();
    path.roundRect(near, near, side, side - shorter, this.palette.style === 'round' ? Math.max(4, 15 - inset) : 0);
    return path;
  }

  /** @type {(colour: string | CanvasGradient, shorter?: number) => void} */
  slab(colour, shorter = 0) {
    this.context.fillStyle = colour;
    this.context.fill(this.box(0, shorter));
  }

  /** @param {string} colour of the whole cell, with the gap around it */
  ground(colour) {
    this.fill('M0 0H100V100H0Z', colour);
  }

  /** @param {string} [colour] */
  opened(colour = this.palette.opened) {
    this.ground(this.palette.plate);
    this.slab(colour);
    if (this.palette.style === 'outline') this.stroke(this.box(this.snap(1) / 2), this.palette.shade, this.snap(1));
  }

  /** A raised face, lit from the top left. */
  bevel() {
    const { covered, highlight, shade } = this.palette;
    const [near, far] = [this.snap(11), 100 - this.snap(11)];
    this.ground(highlight);
    this.fill('M100 0V100H0Z', shade);
    this.fill(`M${near} ${near}H${far}V${far}H${near}Z`, covered);
  }

  covered() {
    const { style, covered, highlight, shade, plate } = this.palette;
    if (style === 'bevel') return this.bevel();
    this.ground(plate);
    if (style === 'outline') return this.slab(covered);
    const face = this.context.createLinearGradient(0, 0, 0, 30);
    face.addColorStop(0, highlight);
    face.addColorStop(1, covered);
    this.slab(shade);
    this.slab(face, this.snap(6));
  }

  /** @type {(cloth: string, pole: string) => void} */
  flag(cloth, pole) {
    const pennant = 'M39 23L72 37L39 52Z';
    this.fill(pennant, cloth);
    this.stroke(pennant, cloth, 6);
    this.stroke('M36 22V72M27 73H51', pole, 7);
  }

  /** @type {(colour: string, glint: string) => void} */
  mine(colour, glint) {
    this.stroke(SPIKES, colour, 5.5);
    this.fill(circle(50, 50, 23), colour);
    this.fill(circle(42, 42, 6), glint);
  }

  /** @type {(alpha: number, draw: () => void) => void} */
  faint(alpha, draw) {
    this.context.globalAlpha = alpha;
    draw();
    this.context.globalAlpha = 1;
  }

  /** @type {(colour: string, alpha: number) => void} */
  wash(colour, alpha) {
    this.faint(alpha, () => this.slab(colour));
  }

  /** @type {(scale: number, draw: () => void) => void} */
  small(scale, draw) {
    this.context.transform(scale, 0, 0, scale, 50 - 50 * scale, 48 - 50 * scale);
    draw();
  }
}
