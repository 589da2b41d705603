/**
 * Where each cell lies in a board's picture, in pixels from its corner. It knows no DOM.
 *
 * Columns and rows are the view's, which may be turned; cells are the board's. A cell's _place_ is the column and row
 * that name it, and its _slot_ those in which it is drawn. They differ only on a board that has been rolled around.
 */
import { GEOMETRIES, SQUARE } from './geometry.js';

/**
 * @typedef {import('../engine/core.js').Shape} Shape
 * @typedef {{ width: number, height: number, shape?: Shape }} Size
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Span of slots. `right` and `bottom` are past the end.
 */

/** @type {(value: number, modulus: number) => number} */
export const modulo = (value, modulus) => ((value % modulus) + modulus) % modulus;

/** @type {(span: Span, slot: number[]) => boolean} */
export const contains = ({ left, top, right, bottom }, [column, row]) =>
  column >= left && column < right && row >= top && row < bottom;

export class Tiling {
  width = 1;
  height = 1;
  /** @type {Shape} */
  shape = 'square';
  geometry = SQUARE;
  turned = false;
  /** The column and row of the top left slot inside the rim. */
  first = [0, 0];
  scale = 1;

  /** @param {Size} size Squares stand in for a shape that has not been fetched yet. */
  lay({ width, height, shape = 'square' }) {
    return Object.assign(this, { width, height, shape, geometry: GEOMETRIES[shape] ?? SQUARE, first: [0, 0] });
  }

  /** @param {Size} size */
  holds({ width, height, shape = 'square' }) {
    return width === this.width && height === this.height && GEOMETRIES[shape] === this.geometry;
  }

  /** @param {boolean} turned The board stays rolled as it was. */
  turn(turned) {
    const [column, row] = this.first;
    // `-row` could be -0.
    if (turned !== this.turned) this.first = turned ? [0 - row, column] : [row, 0 - column];
    this.turned = turned;
  }

  get columns() {
    return this.turned ? this.height : this.width;
  }

  get rows() {
    return this.turned ? this.width : this.height;
  }

  /** A cell's width. */
  get cellSize() {
    return this.scale;
  }

  /** @param {number[]} lengths across and down the board. Gives them across and down the view. */
  inView([across, down]) {
    return this.turned ? [down, across] : [across, down];
  }

  /** The distance between columns, and between rows. Where cells are whole pixels, so is this, and all gaps are alike. */
  get pitch() {
    const size = this.cellSize;
    const down = size * this.geometry.rowHeight;
    return this.inView([size, Number.isInteger(size) && size > 3 ? Math.floor(down) : down]);
  }

  /** @param {number[]} pitch Gives the picture's width and height, with its rim. */
  extent(pitch = this.pitch) {
    const { overhang, rim } = this.geometry;
    const lines = this.inView([this.width + overhang[0], this.height + overhang[1]]);
    return lines.map((count, axis) => (count + 2 * rim) * pitch[axis]);
  }

  /** The same in widths of a cell. */
  get sides() {
    return this.extent(this.inView([1, this.geometry.rowHeight]));
  }

  /** @returns {Span} All the slots, and so many of the rim's lines. */
  slots(rim = 0) {
    const [left, top] = this.first;
    return { left: left - rim, top: top - rim, right: left + this.columns + rim, bottom: top + this.rows + rim };
  }

  /** @type {(x: number, y: number) => number[]} */
  #placeOfXy(x, y) {
    return this.turned ? [this.height - 1 - y, x] : [x, y];
  }

  /** @type {(column: number, row: number) => [x: number, y: number]} */
  #xyOfPlace(column, row) {
    return this.turned ? [row, this.height - 1 - column] : [column, row];
  }

  /** @param {number} cell */
  placeOf(cell) {
    return this.#placeOfXy(cell % this.width, Math.floor(cell / this.width));
  }

  /** @param {number} cell Inside the rim. */
  slotOf(cell, [left, top] = this.first) {
    const [column, row] = this.placeOf(cell);
    return [left + modulo(column - left, this.columns), top + modulo(row - top, this.rows)];
  }

  /** @param {number} cell With its copies in the rim. */
  slotsOf(cell) {
    const { left, top, right, bottom } = this.slots(this.geometry.rim);
    const [firstColumn, firstRow] = this.slotOf(cell, [left, top]);
    const slots = [];
    for (let row = firstRow; row < bottom; row += this.rows) {
      for (let column = firstColumn; column < right; column += this.columns) slots.push([column, row]);
    }
    return slots;
  }

  /** @type {(column: number, row: number) => number} */
  cellOf(column, row) {
    const [x, y] = this.#xyOfPlace(column, row);
    return modulo(y, this.height) * this.width + modulo(x, this.width);
  }

  /** @param {number[]} point of the board, as its geometry measures. Gives it in the view's columns and rows. */
  #turnPoint([across, down]) {
    return this.turned ? [this.height + this.geometry.overhang[1] - down, across] : [across, down];
  }

  /** @type {(column: number, row: number) => number[]} A slot's centre, in the view's columns and rows. */
  middleOf(column, row) {
    return this.#turnPoint(this.geometry.centreOf(...this.#xyOfPlace(column, row)));
  }

  /** @param {number[]} lines a point, in the view's columns and rows */
  pixelsAt([column, row]) {
    const [[across, down], { rim }] = [this.pitch, this.geometry];
    return [(column - this.first[0] + rim) * across, (row - this.first[1] + rim) * down];
  }

  /** @param {number[]} point of the board, as its geometry measures */
  pixelsOf(point) {
    return this.pixelsAt(this.#turnPoint(point));
  }

  /** @type {(column: number, row: number) => number[]} */
  centreAt(column, row) {
    return this.pixelsAt(this.middleOf(column, row));
  }

  /** @param {number} cell */
  centreOf(cell) {
    const [column, row] = this.slotOf(cell);
    return this.centreAt(column, row);
  }

  /** A cell's corners, clockwise, from its centre. */
  get outline() {
    const [across, down] = this.pitch;
    return this.geometry.outline.map(([x, y]) => (this.turned ? [-y * across, x * down] : [x * across, y * down]));
  }

  /** @param {number[]} pixels Gives the view's columns and rows, as fractions. */
  linesAt(pixels) {
    return this.pitch.map((pitch, axis) => pixels[axis] / pitch + this.first[axis] - this.geometry.rim);
  }

  /** @type {(pixels: number[]) => [across: number, down: number]} Undoes `pixelsOf`. */
  pointUnder(pixels) {
    const [column, row] = this.linesAt(pixels);
    return this.turned ? [row, this.height + this.geometry.overhang[1] - column] : [column, row];
  }

  /** @param {number[]} pixels Null off the board. */
  cellUnder(pixels) {
    const [x, y] = this.geometry.cellAt(...this.pointUnder(pixels));
    const [column, row] = this.#placeOfXy(x, y);
    return contains(this.slots(this.geometry.rim), [column, row]) ? this.cellOf(column, row) : null;
  }

  /** @type {(cell: number, near: number) => number[]} How far a neighbour lies across and down the view, the short way. */
  wayTo(cell, near) {
    const [column, row] = this.placeOf(cell);
    const around = this.geometry.rim ? [column - (this.columns >> 1), row - (this.rows >> 1)] : [0, 0];
    const [[x, y], [nearColumn, nearRow]] = [this.middleOf(column, row), this.slotOf(near, around)];
    const [nearX, nearY] = this.middleOf(nearColumn, nearRow);
    return [nearX - x, nearY - y];
  }

  /** @type {(span: Span, visit: (cell: number, column: number, row: number) => void) => void} */
  forEachCell({ left, top, right, bottom }, visit) {
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(this.cellOf(column, row), column, row);
    }
  }
}
