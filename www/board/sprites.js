/** Every picture of a cell, drawn as vectors on a 100×100 square and kept at device resolution. */
import { NumberState, Tile } from '../engine/core.js';

/** Sprites past any byte that a tile's code could be. From `flag` on they are transparent, and lie over a tile. */
export const Sprite = { pressed: 256, hovered: 257, flag: 258, glow: 259 };

/** What can be drawn over a cell. `known` and `before` are what a sentence leans on, beside what it finds. */
const MARKS = /** @type {const} */ ([
  'clue',
  'subject',
  'elsewhere',
  'target',
  'wrong',
  'mine',
  'safe',
  'known-mine',
  'known-safe',
  'supposed',
  'supposed-safe',
  'supposed-before',
  'supposed-safe-before',
  'met',
  'broken',
  'slip',
]);
const FIRST_MARK = 260;
const FIRST_NUMBER = FIRST_MARK + 2 * MARKS.length;

/** @typedef {(typeof MARKS)[number]} Mark */

/**
 * Each mark has a second sprite, for a flag, which it must not hide.
 * @type {(mark: Mark, isOnFlag?: boolean) => number}
 */
export const markSprite = (mark, isOnFlag = false) => FIRST_MARK + 2 * MARKS.indexOf(mark) + Number(isOnFlag);

/** @type {(tile: number, state?: NumberState) => number} The sprite of a tile, which for a number depends on its state. */
export const numberSprite = (tile, state) => (state ? FIRST_NUMBER + state * Tile.Covered + tile : tile);

const DIGITS = [
  'M39 38L54 28V72',
  'M36 39C37 24 64 24 64 41C64 52 46 60 36 72H65',
  'M37 35C43 24 63 26 63 38C63 46 55 49 48 49C57 49 65 52 65 61C65 75 41 76 35 64',
  'M58 72V28L33 60H68',
  'M62 28H41L38 49C48 42 65 45 65 58C65 75 42 76 36 65',
  'M60 30C44 24 35 38 35 56C35 78 65 77 65 58C65 42 40 41 35 56',
  'M35 28H65L45 72',
  'M50 48C33 48 33 27 50 27S67 48 50 48C30 48 30 73 50 73S70 48 50 48',
];
const QUESTION = 'M38 37C38 23 63 23 63 38C63 48 50 47 50 56M50 72v.1';
const CROSS = 'M24 24L76 76M76 24L24 76';
const SMALL_CROSS = 'M33 33L67 67M67 33L33 67';
const CHECK = 'M30 50L44 64L71 35';
const CORNER_CHECK = 'M71 19L77 25L87 13';
const EXCLAMATION = 'M50 27V52M50 73v.1';
const CORNER = 'M62 7H92V37Z';
const SPIKES = 'M50 15V85M15 50H85M28 28L72 72M72 28L28 72';
const BURST = 'M50 4L59 25L80 13L76 37L97 44L79 58L90 81L65 78L56 97L43 79L20 89L23 65L3 54L23 42L14 19L38 23Z';
/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01Z`;

/** Draws in one cell's square. */
class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import('./palettes.js').Palette} palette
   * @param {number} size
   */
  constructor(context, palette, size) {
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

  /** @param {string} [colour] */
  opened(colour = this.palette.opened) {
    this.fill('M0 0H100V100H0Z', this.palette.plate);
    this.slab(colour);
    if (this.palette.style === 'outline') this.stroke(this.box(this.snap(1) / 2), this.palette.shade, this.snap(1));
  }

  covered() {
    const { style, covered, highlight, shade, plate } = this.palette;
    this.fill('M0 0H100V100H0Z', style === 'bevel' ? highlight : plate);
    if (style === 'outline') return this.slab(covered);
    if (style === 'bevel') {
      const [near, far] = [this.snap(11), 100 - this.snap(11)];
      this.fill('M100 0V100H0Z', shade);
      return this.fill(`M${near} ${near}H${far}V${far}H${near}Z`, covered);
    }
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

  /** @type {(scale: number, draw: () => void) => void} */
  small(scale, draw) {
    this.context.transform(scale, 0, 0, scale, 50 - 50 * scale, 48 - 50 * scale);
    draw();
  }

  /** @type {(ground: string, draw: () => void) => void} A picture on a disc, in the corner that a flag leaves free. */
  badge(ground, draw) {
    this.fill(circle(70, 68, 24), ground);
    this.context.transform(0.56, 0, 0, 0.56, 42, 40);
    draw();
  }
}

/**
 * @param {Pen} pen
 * @param {boolean} flagMode covered cells show a faint flag, so that the mode cannot be forgotten
 * @returns {Record<number, () => void>}
 */
function recipes(pen, flagMode) {
  const { opened, covered, flag, ink, mine, danger, safe, clue, digits, style } = pen.palette;
  /** @type {(ground: () => void, ...layers: (() => void)[]) => () => void} */
  const stack =
    (...layers) =>
    () => {
      for (const layer of layers) layer();
    };
  const open = () => pen.opened();
  const cover = () => pen.covered();
  const plant = () => pen.flag(flag, ink);
  const ghost = () => flagMode && pen.faint(0.35, () => pen.small(0.55, () => pen.flag(ink, ink)));
  const wash = (/** @type {string} */ colour, /** @type {number} */ alpha) => () =>
    pen.faint(alpha, () => pen.slab(colour));
  const wrongFlag = () => {
    pen.faint(0.55, () => pen.flag(mine, mine));
    pen.stroke(CROSS, danger, 9);
  };
  const dashed = () => {
    pen.context.setLineDash([11, 15.5]);
    pen.stroke(pen.box(9, 4), ink, 7);
    pen.context.setLineDash([]);
  };
  const dotted = () => {
    pen.context.setLineDash([0.1, 13.2]);
    pen.stroke(pen.box(9, 4), ink, 5);
    pen.context.setLineDash([]);
  };
  /** @type {(colour: string, ground: string) => () => void} */
  const bomb = (colour, ground) => () => pen.mine(colour, ground);
  const tick = (/** @type {string} */ colour) => () => pen.stroke(CHECK, colour, 11);
  const aim = (/** @type {string} */ colour) => () => pen.stroke(`${circle(50, 48, 23)}M50 48v.1`, colour, 9);
  const small = (/** @type {number} */ scale, /** @type {() => void} */ draw) => () => pen.small(scale, draw);
  const badge = (/** @type {string} */ ground, /** @type {() => void} */ draw) => () => pen.badge(ground, draw);
  const ring = (/** @type {string} */ colour) => () => pen.stroke(pen.box(4), colour, 8);
  const cross = (/** @type {string} */ colour) => () => pen.stroke(SMALL_CROSS, colour, 13);
  // A tick on a flag would seem to say that the flag is right.
  const crossedOut = badge(danger, cross(opened));
  const warning = stack(
    wash(danger, 0.16),
    () => pen.stroke(pen.box(3), danger, 6),
    () => pen.fill(CORNER, danger),
  );
  /** @type {Record<Mark, [onCell: () => void, onFlag?: () => void]>} */
  const marks = {
    clue: [stack(wash('#ffc53d', 0.2), () => pen.stroke(pen.box(4.5), clue, 9))],
    subject: [stack(wash(ink, 0.28), dashed)],
    elsewhere: [dotted],
    target: [stack(wash(clue, 1), aim(opened)), stack(ring(ink), badge(opened, aim(mine)))],
    wrong: [stack(ring(danger), crossedOut)],
    mine: [stack(wash(mine, 1), small(0.85, bomb(opened, mine))), stack(ring(mine), badge(mine, bomb(opened, mine)))],
    safe: [stack(wash(safe, 1), tick(opened)), stack(ring(safe), crossedOut)],
    'known-mine': [stack(cover, () => pen.fill(circle(50, 48, 31), mine), small(0.68, bomb(opened, mine))), ring(flag)],
    'known-safe': [stack(cover, () => pen.fill(circle(50, 48, 31), safe), small(0.75, tick(opened))), crossedOut],
    supposed: [stack(cover, dashed, small(0.7, bomb(ink, covered))), stack(dashed, badge(opened, bomb(mine, opened)))],
    'supposed-safe': [stack(cover, dashed, small(0.75, tick(ink))), stack(dashed, badge(opened, cross(mine)))],
    'supposed-before': [
      stack(cover, dotted, small(0.5, bomb(ink, covered))),
      stack(dotted, badge(opened, bomb(mine, opened))),
    ],
    'supposed-safe-before': [stack(cover, dotted, small(0.5, tick(ink))), stack(dotted, badge(opened, cross(mine)))],
    met: [
      stack(
        wash(safe, 0.14),
        () => pen.fill(circle(79, 19, 17), safe),
        () => pen.stroke(CORNER_CHECK, opened, 5),
      ),
    ],
    broken: [warning],
    slip: [
      stack(
        ring(ink),
        badge(opened, () => pen.stroke(EXCLAMATION, danger, 15)),
      ),
    ],
  };
  const markRecipes = MARKS.flatMap((mark) => [
    [markSprite(mark), marks[mark][0]],
    [markSprite(mark, true), marks[mark].at(-1)],
  ]);
  const numbers = DIGITS.flatMap((path, at) => {
    const digit = () => pen.stroke(path, digits[at], style === 'bevel' ? 13 : 11);
    return [
      [numberSprite(at + 1), stack(open, digit)],
      [
        numberSprite(at + 1, NumberState.Spent),
        stack(open, () => pen.faint(style === 'outline' ? 0.55 : 0.42, () => pen.stroke(path, digits[at], 8))),
      ],
      [numberSprite(at + 1, NumberState.Overflagged), stack(open, warning, digit)],
    ];
  });
  return {
    0: open,
    [Tile.Covered]: stack(cover, ghost),
    [Tile.Flag]: stack(cover, plant),
    [Tile.Question]: stack(cover, () => pen.stroke(QUESTION, ink, 10)),
    [Tile.Mine]: stack(open, wash(danger, style === 'bevel' ? 0 : 0.12), () => pen.mine(mine, opened)),
    [Tile.Exploded]: () => {
      pen.opened(danger);
      pen.fill(BURST, opened);
      pen.small(0.62, () => pen.mine(mine, opened));
    },
    [Tile.WrongFlag]: stack(open, wrongFlag),
    [Sprite.pressed]: stack(open, wash(covered, style === 'bevel' ? 0 : 0.35)),
    [Sprite.hovered]: stack(cover, wash(style === 'outline' ? ink : '#fff', 0.18), ghost),
    [Sprite.flag]: plant,
    [Sprite.glow]: wash('#ffd84d', 0.55),
    ...Object.fromEntries([...numbers, ...markRecipes]),
  };
}

export class SpriteSet {
  /** @type {HTMLCanvasElement[]} */
  #pictures = [];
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
   * @param {number} sprite
   */
  #make(sprite) {
    const { size } = this;
    const picture = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext('2d'));
    context.lineCap = this.#palette.style === 'bevel' ? 'square' : 'round';
    context.lineJoin = 'round';
    context.scale(size / 100, size / 100);
    recipes(new Pen(context, this.#palette, size), this.#flagMode)[sprite]();
    return picture;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} sprite
   * @param {number} x
   * @param {number} y
   * @param {number} [scale] about the cell's centre
   */
  draw(context, sprite, x, y, scale = 1) {
    const inset = (this.size * (1 - scale)) / 2;
    context.drawImage(this.picture(sprite), x + inset, y + inset, this.size * scale, this.size * scale);
  }

  /** @param {number} sprite */
  picture(sprite) {
    this.#pictures[sprite] ??= this.#make(sprite);
    return this.#pictures[sprite];
  }

  /** iOS counts a canvas against a small budget until it is collected. */
  release() {
    for (const picture of Object.values(this.#pictures)) picture.width = 0;
  }
}
