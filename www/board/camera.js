/**
 * Which part of the board is where on the screen. It knows no DOM.
 * Columns and rows are the view's, which may be turned; cells are the board's. Its fields are in device
 * pixels, and its methods take CSS pixels.
 */

/** Cell sizes, in CSS pixels. */
const CELL = { detailed: 9, playable: 16, legible: 20, comfortable: 28, largestFit: 60, largest: 110 };
/** How far an edge can be pulled into view, to clear the controls that float there. */
const OVERSCROLL = 64;
/** One press of a zoom key or button. */
export const ZOOM_STEP = 1.3;

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.max(min, Math.min(max, value));

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Span `right` and `bottom` are past the end. */

export class Camera {
  width = 1;
  height = 1;
  turned = false;
  viewWidth = 1;
  viewHeight = 1;
  ratio = 1;
  /** Whether the view follows the window, as it does until the player zooms. */
  fitted = true;
  #isBorrowed = false;
  #scale = 1;
  #x = 0;
  #y = 0;

  get columns() {
    return this.turned ? this.height : this.width;
  }

  get rows() {
    return this.turned ? this.width : this.height;
  }

  /** Whether cells are large enough to draw one by one, and to hit. */
  get detailed() {
    return this.#scale >= CELL.detailed * this.ratio;
  }

  /** Whether it is the coach, and not the player, who has zoomed in. */
  get isBorrowed() {
    return this.#isBorrowed;
  }

  /** Whole pixels when detailed, so that every cell is sharp and alike. */
  get cellSize() {
    return this.detailed ? Math.floor(this.#scale) : this.#scale;
  }

  get left() {
    return Math.round(this.#x);
  }

  get top() {
    return Math.round(this.#y);
  }

  /** The room around a fitted board: almost none where cells are small. */
  get margin() {
    const cell = Math.min(this.viewWidth / this.columns, this.viewHeight / this.rows) / this.ratio;
    const shortSide = Math.min(this.viewWidth, this.viewHeight) / this.ratio;
    return clamp(Math.max((shortSide - 400) / 10, Math.min(cell - CELL.comfortable, 12)), 2, 24) * this.ratio;
  }

  /** The room to spare across and down; negative where the board overflows. */
  get slack() {
    return [this.viewWidth - this.columns * this.cellSize, this.viewHeight - this.rows * this.cellSize];
  }

  /** The width in CSS pixels that fitting never passes. */
  get widestFit() {
    return this.columns * CELL.largestFit;
  }

  get overflows() {
    return this.slack.some((room) => room < -0.5);
  }

  /**
   * Shows a board afresh, turned a quarter if that is what makes it fit a window of this size.
   * @param {{ width: number, height: number }} board
   * @param {number} windowWidth
   * @param {number} windowHeight
   */
  frame({ width, height }, windowWidth, windowHeight) {
    const upright = Math.min(windowWidth / width, windowHeight / height);
    const sideways = Math.min(windowWidth / height, windowHeight / width);
    const turned = upright < CELL.comfortable && sideways > upright * 1.2 && sideways >= CELL.playable;
    const isSame = width === this.width && height === this.height && turned === this.turned;
    Object.assign(this, { width, height, turned });
    if (isSame && !this.fitted) return this.#settle();
    this.fit();
    if (!turned && upright < CELL.playable) this.approach();
  }

  /**
   * A fitted board stays where it is if the view only lost room that it did not use.
   * @param {number} viewWidth
   * @param {number} viewHeight
   * @param {number} ratio
   */
  resize(viewWidth, viewHeight, ratio) {
    const shrank = ratio === this.ratio && viewWidth <= this.viewWidth && viewHeight <= this.viewHeight;
    const change = ratio / this.ratio;
    this.#scale *= change;
    this.#x *= change;
    this.#y *= change;
    Object.assign(this, { viewWidth, viewHeight, ratio });
    const [across, down] = this.slack;
    const isWhole = Math.min(across - this.#x, down - this.#y) >= this.margin;
    if (this.fitted && !(shrank && isWhole)) this.fit();
    else this.#settle();
  }

  #fitScale() {
    const across = (this.viewWidth - 2 * this.margin) / this.columns;
    const down = (this.viewHeight - 2 * this.margin) / this.rows;
    return clamp(Math.min(across, down), 0.01, CELL.largestFit * this.ratio);
  }

  fit() {
    this.#scale = this.#fitScale();
    this.fitted = true;
    this.#isBorrowed = false;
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
    this.#scale = clamp(this.#scale * factor, smallest, CELL.largest * this.ratio);
    this.fitted = this.#scale === fit;
    this.#isBorrowed = false;
    const growth = this.cellSize / before;
    this.#x = x * this.ratio - (x * this.ratio - this.#x) * growth;
    this.#y = y * this.ratio - (y * this.ratio - this.#y) * growth;
    if (this.#scale <= fit) this.#centre();
    else this.#settle();
  }

  /**
   * Zooms in to where cells can be played.
   * @param {number} [x]
   * @param {number} [y]
   */
  approach(x, y) {
    this.zoom((CELL.comfortable * this.ratio + 0.01) / this.#scale, x, y);
  }

  /** Zooms in, if cells are too small for a proof to be followed on them. */
  borrow() {
    if (this.#scale >= CELL.legible * this.ratio) return;
    const wasFitted = this.fitted;
    // The board's whole width, where that is enough.
    const across = Math.floor((this.viewWidth - 2 * this.margin) / this.columns);
    this.zoom((clamp(across, CELL.legible * this.ratio, CELL.comfortable * this.ratio) + 0.5) / this.#scale);
    this.#isBorrowed = wasFitted;
  }

  giveBack() {
    if (this.#isBorrowed) this.fit();
  }

  /**
   * Returns whether anything moved. A board that is all in view holds still.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    if (!this.overflows) return false;
    const [x, y] = [this.#x, this.#y];
    this.#x += dx * this.ratio;
    this.#y += dy * this.ratio;
    this.#settle();
    return x !== this.#x || y !== this.#y;
  }

  #settle() {
    /** @type {(offset: number, room: number) => number} */
    const limit = (offset, room) => {
      const extra = room < 0 ? OVERSCROLL * this.ratio : 0;
      return clamp(offset, Math.min(0, room) - extra, Math.max(0, room) + extra);
    };
    const [across, down] = this.slack;
    this.#x = limit(this.#x, across);
    this.#y = limit(this.#y, down);
  }

  /**
   * Pans just far enough to show a cell, clear of the edges.
   * @param {number} cell
   */
  bringIntoView(cell) {
    /** @type {(start: number, view: number) => number} */
    const shift = (start, view) => {
      const clearance = Math.min(OVERSCROLL * this.ratio, (view - this.cellSize) / 2);
      return (clamp(start, clearance, view - clearance - this.cellSize) - start) / this.ratio;
    };
    const [column, row] = this.placeOf(cell);
    const [across, down] = this.slack;
    const dx = across < 0 ? shift(this.#x + column * this.cellSize, this.viewWidth) : 0;
    this.pan(dx, down < 0 ? shift(this.#y + row * this.cellSize, this.viewHeight) : 0);
  }

  /**
   * The view's column and row for a place on the board; both may be fractions.
   * @param {number} x
   * @param {number} y
   */
  turn(x, y) {
    return this.turned ? [this.height - 1 - y, x] : [x, y];
  }

  /** @param {number} cell */
  placeOf(cell) {
    return this.turn(cell % this.width, Math.floor(cell / this.width));
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  cellOf(column, row) {
    return this.turned ? (this.height - 1 - column) * this.width + row : row * this.width + column;
  }

  /**
   * The cell at a point of the view, or null.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const [across, down] = [x * this.ratio, y * this.ratio];
    const column = Math.floor((across - this.left) / this.cellSize);
    const row = Math.floor((down - this.top) / this.cellSize);
    const isInView = across >= 0 && down >= 0 && across < this.viewWidth && down < this.viewHeight;
    return isInView && column >= 0 && row >= 0 && column < this.columns && row < this.rows
      ? this.cellOf(column, row)
      : null;
  }

  /**
   * The columns and rows that touch a rectangle of device pixels; by default, the view.
   * @returns {Span}
   */
  span(x = 0, y = 0, width = this.viewWidth, height = this.viewHeight) {
    const size = this.cellSize;
    return {
      left: clamp(Math.floor((x - this.left) / size), 0, this.columns),
      top: clamp(Math.floor((y - this.top) / size), 0, this.rows),
      right: clamp(Math.ceil((x + width - this.left) / size), 0, this.columns),
      bottom: clamp(Math.ceil((y + height - this.top) / size), 0, this.rows),
    };
  }

  /**
   * @param {Span} span
   * @param {(cell: number) => void} visit
   */
  forEachCell({ left, top, right, bottom }, visit) {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(this.cellOf(column, row));
    }
  }
}
