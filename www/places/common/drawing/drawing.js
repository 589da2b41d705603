/** The sketch on the analysis board, as a source for the board, with those before and after it. */
import { Emitter } from '../../../emitter.js';
import { Game, Tile } from '../../../engine/core.js';
import { Position } from '../../../engine/solver.js';
import { paragraph } from '../../../format.js';
import { locale, wordsFrom } from '../../../language.js';
import { totalOf, withTile } from './sketch.js';

const t = wordsFrom('analysis');

/** @typedef {import('./sketch.js').Sketch} Sketch */

/** Undo forgets the oldest sketches once all have more cells than this between them. */
const REMEMBERED_CELLS = 30_000_000;

/** @param {Sketch} sketch */
const positionOf = (sketch) =>
  new Position(sketch.width, sketch.height, totalOf(sketch), sketch.tiles, sketch.cutSides, sketch.shape);

/** @param {Pick<Sketch, 'cutSides'>} sketch Which sides are cut, or nothing. */
export const cutsInWords = ({ cutSides }) =>
  cutSides.length > 0 &&
  t('cut-sides', { sides: new Intl.ListFormat(locale()).format(cutSides.map((side) => t(`side.${side}`))) });

/** @type {(sketch: Sketch, error: unknown) => number[]} The number that an error finds impossible, if it names one. */
export function cellsAtFault({ width }, error) {
  const { x, y } = Object(error).details ?? {};
  return x === undefined ? [] : [y * width + x];
}

/** @typedef {{ edited: [] }} Events */

/** @extends {Emitter<Events>} */
export class Drawing extends Emitter {
  hasOwnBrush = true;
  takesDrags = false;
  clock = { ms: 0, isHidden: true };
  /** @type {import('../../../board/source.js').Offers} */
  offers = {};
  /** @type {Sketch[]} The oldest first. */
  past = [];
  /** @type {Sketch[]} */
  #future = [];

  /**
   * The solver's build must be loaded.
   * @param {Sketch} sketch
   */
  constructor(sketch) {
    super();
    this.sketch = sketch;
    this.model = positionOf(sketch);
    this.state = this.readState();
    // Any cell can be drawn on and nothing chords, as on a board that is all covered.
    this.underMouse = Game.fromMines(sketch.width, sketch.height, [], sketch.shape);
  }

  /** It is never turned, since it stands for a board that the player sees elsewhere. */
  readState() {
    return { ...this.model.state(), isUpright: true };
  }

  get caption() {
    const { width, height, mines, cutSides } = this.state;
    const whole = mines === null ? t('caption.no-total') : t('caption.mines', { n: mines });
    const note = cutSides.length > 0 ? t('caption.piece') : whole;
    return { level: { width, height, mines: mines ?? 0 }, name: t('unit.size', { width, height }), note };
  }

  get status() {
    const { minesLeft, tiles } = this.state;
    const covered = tiles.filter((tile) => tile === Tile.Covered).length;
    const mines = minesLeft === null ? t('status.no-total') : t('status.left', { n: minesLeft });
    return paragraph(mines, t('status.covered', { n: covered }), cutsInWords(this.sketch));
  }

  /** @type {import('../../../board/source.js').Source['consult']} */
  consult = (ask) => ask(this.model.text());

  /**
   * @param {Sketch} sketch
   * @param {{ goesOn?: boolean }} [how] whether it belongs to the last change, as the cells of one stroke do
   */
  change(sketch, { goesOn = false } = {}) {
    const before = this.sketch;
    this.#take(sketch);
    if (!goesOn) this.past.push(before);
    this.past = this.past.slice(-Math.ceil(REMEMBERED_CELLS / sketch.tiles.length));
    this.#future = [];
    this.emit('edited');
  }

  /** @type {(cells: number[], tile: number, how?: { goesOn?: boolean }) => boolean} Returns whether anything changed. */
  lay(cells, tile, how) {
    const { tiles, doubtful } = this.sketch;
    const isNews = cells.some((cell) => tiles[cell] !== tile || doubtful.includes(cell));
    if (isNews) this.change(withTile(this.sketch, cells, tile), how);
    return isNews;
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    return this.#step(this.past, this.#future);
  }

  redo() {
    return this.#step(this.#future, this.past);
  }

  /** @type {(from: Sketch[], to: Sketch[]) => boolean} Returns whether there was a step to take. */
  #step(from, to) {
    const sketch = from.pop();
    if (!sketch) return false;
    to.push(this.sketch);
    this.#take(sketch);
    this.emit('edited');
    return true;
  }

  /** @param {Sketch} sketch If the engine refuses it, nothing changes. */
  #take(sketch) {
    const model = positionOf(sketch);
    this.model.free();
    if (
      sketch.width !== this.sketch.width ||
      sketch.height !== this.sketch.height ||
      sketch.shape !== this.sketch.shape
    ) {
      this.underMouse.free();
      this.underMouse = Game.fromMines(sketch.width, sketch.height, [], sketch.shape);
    }
    Object.assign(this, { sketch, model });
    this.state = this.readState();
  }

  free() {
    this.model.free();
    this.underMouse.free();
  }
}
