/** An invisible ARIA grid over the cells in view. It gives them names, and holds the keyboard's cursor as real focus. */
import { el, focusedIn } from '../widgets/dom.js';
import { clamp } from './camera.js';
import { cellLabel } from './speech.js';
import { modulo } from './tiling.js';

/** Far zoomed out, the grid covers only this many columns and rows around the cursor. */
const MAX_WINDOW = { columns: 72, rows: 44 };
const NOTHING = { left: 0, top: 0, right: 0, bottom: 0 };

export class Grid {
  cursor = 0;
  element = el('div', { class: 'grid', role: 'grid', 'aria-describedby': 'grid-help' });
  #board;
  #camera;
  #span = NOTHING;
  /** @type {Map<number, { element: HTMLElement, place: string }>} A cache of place names, since one flood relabels hundreds of cells. */
  #cells = new Map();
  /** @type {HTMLElement | undefined} */
  #tabStop;

  /** @param {import('./board.js').Board} board */
  constructor(board) {
    this.#board = board;
    this.#camera = board.camera;
    this.translate();
    // A screen reader can move focus by itself.
    this.element.addEventListener('focusin', ({ target }) => this.#setCursor(this.cellOf(target) ?? this.cursor));
  }

  get hasFocus() {
    return focusedIn(this.element) !== null;
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return target instanceof HTMLElement && target.dataset.cell ? Number(target.dataset.cell) : null;
  }

  /** Starts again, for a board of another size. */
  rebuild() {
    const { hasFocus } = this;
    this.element.replaceChildren();
    this.#cells.clear();
    this.#span = NOTHING;
    this.element.setAttribute('aria-rowcount', String(this.#camera.rows));
    this.element.setAttribute('aria-colcount', String(this.#camera.columns));
    this.follow();
    if (hasFocus) this.focus();
  }

  /** Adds and drops cells to match the view. Those that stay are left alone, so focus is not disturbed. */
  follow() {
    const camera = this.#camera;
    const { hasFocus } = this;
    const view = camera.span();
    const [column, row] = camera.slotOf(this.cursor);
    const [left, right] = narrow(view.left, view.right, column, MAX_WINDOW.columns);
    const [top, bottom] = narrow(view.top, view.bottom, row, MAX_WINDOW.rows);
    const old = this.#span;
    slide(this.element, [old.top, old.bottom], [top, bottom], (row) => makeRow(modulo(row, camera.rows)));
    [...this.element.children].forEach((line, offset) => {
      const had = line.firstChild ? [old.left, old.right] : [0, 0];
      slide(line, had, [left, right], (at) => this.#makeCell(at, top + offset));
    });
    for (const [cell, { element }] of this.#cells) if (!element.isConnected) this.#cells.delete(cell);
    this.#span = { left, top, right, bottom };
    this.align();
    this.#setCursor(camera.cellOf(clamp(column, left, right - 1), clamp(row, top, bottom - 1)));
    if (hasFocus) this.focus();
  }

  /** Moves the grid over its cells, which is cheap enough for every frame of a pan. */
  align() {
    const [camera, { left, top, right, bottom }] = [this.#camera, this.#span];
    const [{ pitch, ratio }, [x, y]] = [camera, camera.pixelsAt([left, top])];
    const { style } = this.element;
    style.transform = `translate(${(camera.left + x) / ratio}px, ${(camera.top + y) / ratio}px)`;
    style.width = `${((right - left) * pitch[0]) / ratio}px`;
    style.height = `${((bottom - top) * pitch[1]) / ratio}px`;
  }

  translate() {
    this.element.setAttribute('aria-label', this.#board.words.t('board'));
    for (const [cell, known] of this.#cells) known.place = this.#board.namePlace(cell);
    this.relabel();
  }

  /** @param {(cell: number) => boolean} [isStale] */
  relabel(isStale = () => true) {
    this.#cells.forEach(({ element, place }, cell) => {
      if (isStale(cell)) element.setAttribute('aria-label', cellLabel(this.#board, cell, place));
    });
  }

  /** @param {number} [cell] must be in view */
  focus(cell = this.cursor) {
    this.#setCursor(cell);
    this.#tabStop?.focus({ preventScroll: true });
  }

  /** @param {number} cell */
  #setCursor(cell) {
    this.cursor = cell;
    const element = this.#cells.get(cell)?.element;
    if (!element || element === this.#tabStop) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    element.tabIndex = 0;
    this.#tabStop = element;
  }

  /** @type {(column: number, row: number) => HTMLElement} */
  #makeCell(column, row) {
    const cell = this.#camera.cellOf(column, row);
    const [element, place] = [el('div'), this.#board.namePlace(cell)];
    element.setAttribute('role', 'gridcell');
    element.setAttribute('aria-colindex', String(modulo(column, this.#camera.columns) + 1));
    element.setAttribute('aria-label', cellLabel(this.#board, cell, place));
    element.dataset.cell = String(cell);
    element.tabIndex = -1;
    const [x, y] = this.#camera.middleOf(column, row);
    const shift = [x - column - 0.5, y - row - 0.5];
    if (shift.some(Boolean)) element.style.translate = `${100 * shift[0]}% ${100 * shift[1]}%`;
    this.#cells.set(cell, { element, place });
    return element;
  }
}

/** @param {number} row */
const makeRow = (row) => el('div', { role: 'row', 'aria-rowindex': row + 1 });

/** @type {(start: number, end: number, around: number, most: number) => number[]} */
function narrow(start, end, around, most) {
  const first = clamp(around - most / 2, start, Math.max(start, end - most));
  return [first, Math.min(end, first + most)];
}

/**
 * Turns children that stand for one range of indices into children for another.
 * @type {(parent: Element, had: number[], wanted: number[], make: (index: number) => Element) => void}
 */
function slide(parent, [hadStart, hadEnd], [start, end], make) {
  const keptStart = clamp(hadStart, start, end);
  const keptEnd = clamp(hadEnd, keptStart, end);
  [...parent.children].forEach((child, offset) => {
    if (hadStart + offset < keptStart || hadStart + offset >= keptEnd) child.remove();
  });
  for (let index = keptStart - 1; index >= start; index--) parent.prepend(make(index));
  for (let index = keptEnd; index < end; index++) parent.append(make(index));
}
