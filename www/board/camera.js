/**
 * Which part of the board is where on the screen. It knows no DOM.
 * Its fields are in device pixels, and its own methods take CSS pixels.
 */
import { contains, Tiling } from './tiling.js';

/** Cell sizes, in CSS pixels. */
const CELL = { detailed: 9, playable: 16, comfortable: 28, largestFit: 60, largest: 110 };
/** How far an edge can be pulled into view, so that it is plain that the board ends there. */
const OVERSCROLL = 48;
const WIDEST_MARGIN = 9;
/** One press of a zoom key or button. */
export const ZOOM_STEP = 1.3;

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

export class Camera extends Tiling {
  viewWidth = 1;
  viewHeight = 1;
  ratio = 1;
  /** Whether the view follows the window, as it does until the player zooms. */
  fitted = true;
  /** @type {number | null} The cell size that the player has chosen, in CSS pixels. */
  preferred = null;
  /** Whether the window is too small for the whole board, which therefore starts zoomed in. */
  startsClose = false;
  /** Whether it is the coach, and not the player, who has zoomed in on a fitted board. `fit` undoes that. */
  isBorrowed = false;
  /** Whether the zoom is still the one that the board started with, so that another window may change it. */
  #isAsStarted = false;
  #covered = 0;
  /** The board's top left corner in the view, unrounded. */
  #x = 0;
  #y = 0;
  /** How far the player has dragged a board without edges since it last rolled. */
  #unrolled = [0, 0];

  /** Whether cells are large enough to draw one by one, and to hit. */
  get detailed() {
    return this.scale >= CELL.detailed * this.ratio;
  }

  /** Whole pixels when detailed, so that every cell is sharp and alike. */
  get cellSize() {
    return this.detailed ? Math.floor(this.scale) : this.scale;
  }

  /** How much of the view's foot is hidden, in CSS pixels. */
  get covered() {
    return this.#covered / this.ratio;
  }

  get left() {
    return Math.round(this.#x);
  }

  get top() {
    return Math.round(this.#y);
  }

  /** The room around a fitted board: almost none where cells are small. */
  get margin() {
    const [across, down] = this.sides;
    const cell = Math.min(this.viewWidth / across, this.viewHeight / down) / this.ratio;
    return clamp(cell - CELL.comfortable, 2, WIDEST_MARGIN) * this.ratio;
  }

  /** The room to spare across and down; negative where the board overflows. */
  get slack() {
    const [width, height] = this.extent();
    return [this.viewWidth - width, this.viewHeight - height];
  }

  /** The board's width when it is fitted, in CSS pixels. */
  get fittedWidth() {
    return Math.round((this.sides[0] * Math.floor(this.#fitScale())) / this.ratio);
  }

  /** The board's width where only the view's height limits it, and its cells can be played. In CSS pixels. */
  get naturalWidth() {
    const cell = clamp(this.viewHeight / this.ratio / this.sides[1], CELL.playable, CELL.largestFit);
    return this.sides[0] * (this.preferred ?? (this.startsClose ? CELL.comfortable : cell));
  }

  /** The most height that fitting can use, in CSS pixels. */
  get tallestFit() {
    return this.sides[1] * (this.preferred ?? CELL.largestFit) + 2 * WIDEST_MARGIN + 1;
  }

  get overflows() {
    return this.slack.some((room) => room < -0.5);
  }

  /** Whether the board cannot be played as it stands without zooming or panning. */
  get isCramped() {
    return this.overflows || this.scale < CELL.playable * this.ratio;
  }

  /**
   * Shows a board afresh, turned a quarter if that is what makes it fit a window of this size.
   * @param {import('./tiling.js').Size & { isUpright?: boolean }} board
   * @param {number} windowWidth
   * @param {number} windowHeight
   */
  frame(board, windowWidth, windowHeight) {
    const [width, height] = new Tiling().lay(board).sides;
    const upright = Math.min(windowWidth / width, windowHeight / height);
    const sideways = Math.min(windowWidth / height, windowHeight / width);
    const turned =
      !board.isUpright && upright < CELL.comfortable && sideways > upright * 1.2 && sideways >= CELL.playable;
    this.startsClose = !turned && upright < CELL.playable;
    const isSame = this.holds(board);
    if (!isSame) this.lay(board);
    const hasOutgrownStart = this.#isAsStarted && !this.startsClose;
    if (isSame && !this.fitted && !this.isBorrowed && !hasOutgrownStart) return this.#turnTo(turned);
    this.turn(turned);
    this.fit();
    if (this.preferred) this.#zoomTo(this.preferred);
    else if (this.startsClose) this.approach();
    this.#isAsStarted = !this.preferred;
  }

  /**
   * The zoom stays, and so does the place in the middle of the view.
   * @param {boolean} turned
   */
  #turnTo(turned) {
    if (turned !== this.turned) {
      const [across, down] = [this.viewWidth / 2 - this.#x, this.viewHeight / 2 - this.#y];
      const side = this.extent()[this.turned ? 0 : 1];
      this.#x = this.viewWidth / 2 - (turned ? side - down : down);
      this.#y = this.viewHeight / 2 - (turned ? across : side - across);
      this.turn(turned);
    }
    this.#settle();
  }

  /**
   * Something lies over the view's foot. The board stays, but can be panned out from under it.
   * @param {number} height
   */
  cover(height) {
    this.#covered = height * this.ratio;
    if (this.fitted && height === 0) this.#centre();
    else this.#settle();
  }

  /**
   * @param {number} viewWidth
   * @param {number} viewHeight
   * @param {number} ratio
   */
  resize(viewWidth, viewHeight, ratio) {
    const change = ratio / this.ratio;
    this.scale *= change;
    this.#covered *= change;
    this.#x = viewWidth / 2 - (this.viewWidth / 2 - this.#x) * change;
    this.#y = viewHeight / 2 - (this.viewHeight / 2 - this.#y) * change;
    const keepsSize = !this.fitted || (this.preferred !== null && this.scale >= this.preferred * ratio);
    Object.assign(this, { viewWidth, viewHeight, ratio });
    if (!keepsSize || this.#isAtHome) this.fit();
    else this.fitted = false;
    if (!this.fitted) this.#settle();
  }

  /** Whether the size that the player has chosen is both in use and small enough to fit. */
  get #isAtHome() {
    return this.preferred !== null && Math.floor(this.scale) === Math.floor(this.#fitScale());
  }

  #fitScale() {
    const [{ margin }, [width, height]] = [this, this.sides];
    const [across, down] = [(this.viewWidth - 2 * margin) / width, (this.viewHeight - 2 * margin) / height];
    return clamp(Math.min(across, down), 0.01, (this.preferred ?? CELL.largestFit) * this.ratio);
  }

  fit() {
    this.scale = this.#fitScale();
    this.fitted = true;
    this.isBorrowed = false;
    this.#centre();
  }

  #centre() {
    [this.#x, this.#y] = this.slack.map((room) => room / 2);
  }

  /**
   * Zooms about a point, which stays over the same place of the board.
   * @param {number} factor
   */
  zoom(factor, x = this.viewWidth / this.ratio / 2, y = this.viewHeight / this.ratio / 2) {
    const [before, fit] = [this.cellSize, this.#fitScale()];
    const smallest = Math.min(fit, CELL.playable * this.ratio);
    this.scale = clamp(this.scale * factor, smallest, CELL.largest * this.ratio);
    this.fitted = this.scale === fit;
    this.isBorrowed = this.#isAsStarted = false;
    const growth = this.cellSize / before;
    this.#x = x * this.ratio - (x * this.ratio - this.#x) * growth;
    this.#y = y * this.ratio - (y * this.ratio - this.#y) * growth;
    if (this.scale <= fit) this.#centre();
    else this.#settle();
  }

  /**
   * Zooms in to where cells can be played.
   * @param {number} [x]
   * @param {number} [y]
   */
  approach(x, y) {
    this.#zoomTo(this.preferred ?? CELL.comfortable, x, y);
  }

  /** @type {(cellSize: number, x?: number, y?: number) => void} */
  #zoomTo(cellSize, x, y) {
    const factor = (cellSize * this.ratio) / this.scale;
    // A hair more, since `cellSize` rounds down.
    if (factor !== 1) this.zoom(factor + 1e-9, x, y);
  }

  /** Zooms in, if cells are too small for a proof to be followed on them. */
  borrow() {
    if (this.scale >= CELL.playable * this.ratio) return;
    const wasFitted = this.fitted;
    // The board's whole width, where that is enough.
    const across = Math.floor((this.viewWidth - 2 * this.margin) / this.sides[0]);
    this.zoom((clamp(across, CELL.playable * this.ratio, CELL.comfortable * this.ratio) + 0.5) / this.scale);
    this.isBorrowed = wasFitted;
  }

  /**
   * Returns whether anything moved. A board that is all in view holds still.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    if (!this.canPan) return false;
    const [x, y] = [this.#x, this.#y];
    if (this.overflows) this.#x += dx * this.ratio;
    this.#y += dy * this.ratio;
    this.#settle();
    return x !== this.#x || y !== this.#y;
  }

  /**
   * The same at the player's wish. A board without edges rolls around by what it cannot pan, a whole line at a time.
   * @type {(dx: number, dy: number) => boolean}
   */
  drag(dx, dy) {
    const [x, y] = [this.#x, this.#y];
    const hasPanned = this.pan(dx, dy);
    if (!this.geometry.rim) return hasPanned;
    const rest = [dx * this.ratio - this.#x + x, dy * this.ratio - this.#y + y];
    this.first = this.pitch.map((pitch, axis) => {
      const lines = Math.round((this.#unrolled[axis] + rest[axis]) / pitch);
      this.#unrolled[axis] += rest[axis] - lines * pitch;
      return this.first[axis] - lines;
    });
    return true;
  }

  /** Whether any of the board is beyond the view, or under what covers its foot. */
  get canPan() {
    return this.overflows || this.slack[1] / 2 < this.#covered;
  }

  /** Pulls the board back within the limits of panning. */
  #settle() {
    /** @type {(offset: number, room: number, hidden: number) => number} */
    const limit = (offset, room, hidden) => {
      const extra = room < 0 ? OVERSCROLL * this.ratio : 0;
      return clamp(offset, Math.min(0, room - hidden) - extra, Math.max(0, room) + extra);
    };
    const [across, down] = this.slack;
    this.#x = limit(this.#x, across, 0);
    this.#y = limit(this.#y, down, this.#covered);
  }

  /** @param {number} cell */
  shows(cell) {
    return contains(this.span(), this.slotOf(cell));
  }

  /** @param {number} cell comes as near to the middle of the view as the board's edges allow */
  centreOn(cell) {
    const [x, y] = this.centreOf(cell);
    this.pan((this.viewWidth / 2 - x - this.#x) / this.ratio, (this.viewHeight / 2 - y - this.#y) / this.ratio);
  }

  /**
   * Pans just far enough to show a cell, clear of the edges.
   * @param {number} cell
   */
  bringIntoView(cell) {
    const [centre, { outline, slack }] = [this.centreOf(cell), this];
    /** @type {(axis: number, corner: number, view: number) => number} */
    const shift = (axis, corner, view) => {
      const reach = Math.max(...outline.map((point) => point[axis]));
      const clearance = reach + (slack[axis] < 0 ? Math.min(OVERSCROLL * this.ratio, view / 2 - reach) : 0);
      const middle = corner + centre[axis];
      return (clamp(middle, clearance, view - clearance) - middle) / this.ratio;
    };
    this.pan(shift(0, this.#x, this.viewWidth), shift(1, this.#y, this.viewHeight - this.#covered));
  }

  /** @type {(x: number, y: number) => number[]} A point of the view, in the picture's pixels. */
  #inPicture(x, y) {
    return [x * this.ratio - this.left, y * this.ratio - this.top];
  }

  /** @param {{ x: number, y: number }} point of the view. Gives it on the board, as its geometry measures. */
  pointAt({ x, y }) {
    return this.pointUnder(this.#inPicture(x, y));
  }

  /** @type {(x: number, y: number) => number | null} The cell at a point of the view. */
  cellAt(x, y) {
    const isInView = x >= 0 && y >= 0 && x * this.ratio < this.viewWidth && y * this.ratio < this.viewHeight;
    return isInView ? this.cellUnder(this.#inPicture(x, y)) : null;
  }

  /**
   * The slots that touch a rectangle of device pixels, by default the view, with so many of the rim's lines.
   * @returns {import('./tiling.js').Span}
   */
  span(rim = 0, x = 0, y = 0, width = this.viewWidth, height = this.viewHeight) {
    const { left, top, right, bottom } = this.slots(rim);
    const overhang = this.inView(this.geometry.overhang);
    const from = this.linesAt([x - this.left, y - this.top]);
    const to = this.linesAt([x + width - this.left, y + height - this.top]);
    return {
      left: clamp(Math.floor(from[0] - overhang[0]), left, right),
      top: clamp(Math.floor(from[1] - overhang[1]), top, bottom),
      right: clamp(Math.ceil(to[0]), left, right),
      bottom: clamp(Math.ceil(to[1]), top, bottom),
    };
  }
}
