/** All the layers over a board as one: how they are painted, and what they add to a cell's name. It never changes. */
import { isOpened, NumberState, Tile } from '../engine/core.js';
import { wordsWith } from '../words/parts.js';
import { lightPicture, markPicture, NUMBERS } from './marks.js';
import { FLAG, TILES } from './tile-pictures.js';

const wordsOn = wordsWith('play');

/** @param {number} ratio A cell has no room for the sign. */
const withoutSign = (ratio) => String(Math.round(ratio * 100));

/**
 * @typedef {import('./camera.js').Camera} Camera
 * @typedef {import('./layers.js').Layer} Layer
 * @typedef {object} Easel
 * @property {CanvasRenderingContext2D} context
 * @property {import('./sprites.js').SpriteSet} sprites
 * @property {Camera} camera
 * @property {import('./palettes.js').Palette} palette
 */

/** @type {(camera: Camera, pixels: number[]) => number[]} Its player may have had the board rolled another way. */
function shiftIntoPicture(camera, pixels) {
  const [extent, { pitch, columns, rows }] = [camera.extent(), camera];
  const turns = [columns * pitch[0], rows * pitch[1]];
  return pixels.map((at, axis) =>
    camera.geometry.rim && (at < 0 || at > extent[axis]) ? -turns[axis] * Math.floor(at / turns[axis]) : 0,
  );
}

export class Overlay {
  /**
   * @param {import('../words/words.js').Words} words
   * @param {(Layer | undefined)[]} layers from the bottom up
   */
  constructor(words, layers = []) {
    this.words = words;
    this.layers = layers;
    this.marks = new Map(layers.flatMap((layer) => [...(layer?.marks ?? [])]));
    this.notes = new Map(layers.flatMap((layer) => [...(layer?.notes ?? [])]));
    this.lit = layers.findLast((layer) => layer?.lit)?.lit ?? new Set();
    const odds = layers.findLast((layer) => layer?.odds);
    this.odds = odds?.odds ?? null;
    this.sharedOdds = odds?.sharedOdds ?? null;
    this.numbers = layers.findLast((layer) => layer?.numbers)?.numbers;
    // It would lie over a proof.
    this.trail = layers.some((layer) => layer?.isProof) ? [] : (layers.findLast((layer) => layer?.trail)?.trail ?? []);
  }

  /** @type {(before: Overlay) => number[] | null} The cells that may look different, or null for all. */
  cellsUnlike(before) {
    const hasOtherOdds = before.odds !== this.odds || before.sharedOdds !== this.sharedOdds;
    if (hasOtherOdds || before.trail.length + this.trail.length > 0 || !before.numbers !== !this.numbers) return null;
    const cells = [...before.marks.keys(), ...this.marks.keys(), ...before.lit, ...this.lit];
    const [was, is] = [before.numbers, this.numbers];
    if (was && is && was !== is)
      for (let cell = 0; cell < is.length; cell++) if (is[cell] !== was[cell]) cells.push(cell);
    return cells;
  }

  /** @type {(before: Overlay, cell: number) => boolean} */
  renames(before, cell) {
    const hasOtherNumber = this.numbers?.[cell] !== before.numbers?.[cell];
    const hasOtherMark =
      this.marks.get(cell) !== before.marks.get(cell) || this.notes.get(cell) !== before.notes.get(cell);
    return this.odds !== before.odds || hasOtherMark || hasOtherNumber;
  }

  /** @param {number} cell */
  describe(cell) {
    const { t, percent } = wordsOn(this);
    const [mark, chance] = [this.marks.get(cell), this.odds?.[cell] ?? Number.NaN];
    return [
      this.numbers?.[cell] === NumberState.Spent && t('cell.spent'),
      this.numbers?.[cell] === NumberState.Overflagged && t('cell.overflagged'),
      mark && t(`mark.${mark}`),
      this.notes.get(cell),
      !Number.isNaN(chance) && t('cell.risk', { risk: percent(chance) }),
    ];
  }

  /** @type {(cell: number, tile: number) => import('./pen.js').Picture | undefined} Unless it looks as usual. */
  numberPicture(cell, tile) {
    return NUMBERS[this.numbers?.[cell] ?? NumberState.Plain]?.[tile - 1];
  }

  /** @type {(easel: Easel, cell: number, tile: number, x: number, y: number) => void} Over its tile, about its centre. */
  paintCell(easel, cell, tile, x, y) {
    const mark = this.marks.get(cell);
    if (mark) easel.sprites.draw(easel.context, markPicture(mark, tile === Tile.Flag), x, y);
    else if (this.odds && !isOpened(tile)) this.#paintOdds(easel, this.odds[cell], tile, x, y);
    if (this.lit.has(cell)) easel.sprites.draw(easel.context, lightPicture(tile), x, y);
  }

  /** @type {(easel: Easel, chance: number, tile: number, x: number, y: number) => void} */
  #paintOdds({ context, sprites, camera, palette }, chance, tile, x, y) {
    const size = camera.cellSize;
    const isFlag = tile === Tile.Flag || tile === Tile.WrongFlag;
    if (Number.isNaN(chance) || tile === Tile.Exploded || (chance === 1 && isFlag)) return;
    if (chance === 0 || chance === 1) {
      if (tile !== Tile.WrongFlag) sprites.draw(context, markPicture(chance ? 'mine' : 'safe', isFlag), x, y);
      return;
    }
    // Mines that a loss has shown are drawn covered, since the odds are from before it.
    sprites.draw(context, TILES[Tile.Covered], x, y);
    if (chance === this.sharedOdds && !isFlag) return;
    if (isFlag) sprites.draw(context, FLAG, x, y - size * 0.25, 0.5);
    context.fillStyle = palette.ink;
    // Where there is room, a percent sign keeps odds from being taken for a clue.
    const isRoomy = size >= 34 * camera.ratio;
    context.font = `700 ${Math.round(size * (isRoomy ? 0.32 : 0.48))}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(
      this.words.percent(chance, isRoomy ? undefined : withoutSign),
      x,
      y + (isFlag ? size * 0.16 : 0),
      size * 0.74,
    );
  }

  /** @type {(context: CanvasRenderingContext2D, camera: Camera) => void} */
  paintTrail(context, camera) {
    if (this.trail.length === 0) return;
    const inPicture = this.trail.map((point) => camera.pixelsOf(point));
    const shifts = inPicture.map((pixels) => shiftIntoPicture(camera, pixels));
    const points = inPicture.map(([x, y], at) => [camera.left + x + shifts[at][0], camera.top + y + shifts[at][1]]);
    // The line breaks where it goes over an edge that is joined.
    const joins = shifts.map((shift, at) => (String(shift) === String(shifts[at - 1]) ? 'L' : 'M'));
    const line = new Path2D(points.map((point, at) => joins[at] + point).join(''));
    const tip = new Path2D(`M${points.at(-1)}h.1`);
    context.lineCap = context.lineJoin = 'round';
    // A light casing keeps the dark line visible on any tile.
    for (const [path, width, colour] of /** @type {const} */ ([
      [line, 4.5, '#fff'],
      [tip, 15, '#fff'],
      [line, 2, '#c2185b'],
      [tip, 11, '#c2185b'],
    ])) {
      Object.assign(context, { lineWidth: width * camera.ratio, strokeStyle: colour }).stroke(path);
    }
  }
}
