/** Draws in a cell that is no square. Digits and marks are a little smaller there, to keep clear of its slanted edges. */
import { Pen } from '../pen.js';
import { inwardOf, roundedPath, shrunk, turnsOf } from '../polygons.js';

const CONTENT = 0.9;
/** Half the gap between cells, as the square's pen has it. */
const HALF_GAP = { round: 2.8, bevel: 1.8, outline: 4.4 };
const BEVEL = 10;

export class PolygonPen extends Pen {
  #corners;
  #halfGap;

  /** @param {ConstructorParameters<typeof Pen>} parts */
  constructor(...parts) {
    super(...parts);
    const [context, { style }, size, , outline] = parts;
    const unitsInPixel = 100 / size / CONTENT;
    this.#corners = outline.map((corner) => corner.map((pixels) => 50 + pixels * unitsInPixel));
    // A cell is painted over its old self, so its blurred edge must lie on nothing but the plate.
    this.#halfGap = Math.max(HALF_GAP[style], unitsInPixel / 2);
    context.transform(CONTENT, 0, 0, CONTENT, 50 - 50 * CONTENT, 50 - 50 * CONTENT);
    context.clip(new Path2D(roundedPath(this.#corners, 0)));
  }

  /** @type {Pen['ground']} */
  ground(colour) {
    this.fill('M-50-50H150V150H-50Z', colour);
  }

  /** @type {Pen['box']} */
  box(inset, shorter = 0) {
    const corners = shrunk(this.#corners, this.#halfGap + inset).map(([x, y]) => [x, y > 55 ? y - shorter : y]);
    return new Path2D(roundedPath(corners, this.palette.style === 'round' ? Math.max(4, 12 - inset) : 0));
  }

  bevel() {
    const { plate, covered, highlight, shade } = this.palette;
    this.ground(plate);
    this.slab(shade);
    for (const [before, corner] of turnsOf(shrunk(this.#corners, this.#halfGap))) {
      const [across, down] = inwardOf(before, corner);
      if (across + down > 0) this.fill(`M50 50L${before}L${corner}Z`, highlight);
    }
    this.context.fillStyle = covered;
    this.context.fill(this.box(BEVEL));
  }
}
