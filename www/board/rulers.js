/** The numbers of the rows and columns, along the board's edge, or along the view's where the board goes past it. */
import { el } from '../ui/dom.js';
import '../ui/later-styles.js';

/** In CSS pixels: the room that a number takes across the edge, and that a digit takes along it. */
const DEPTH = 13;
const DIGIT = 7;

/** @type {(board: import('./board.js').Board, until: AbortSignal) => void} */
export function showRulers(board, until) {
  const element = board.element.appendChild(el('div', { class: 'rulers', 'aria-hidden': 'true' }));

  function follow() {
    const { camera } = board;
    const [left, top, size] = [camera.left, camera.top, camera.cellSize].map((pixels) => pixels / camera.ratio);
    const span = camera.span();
    const [width, height] = [camera.viewWidth / camera.ratio, camera.viewHeight / camera.ratio - camera.covered];
    /** @type {(lines: number[], start: number, view: number, room: number) => number[][]} Each number that fits in the view, and its place. */
    function along([from, to], start, view, room) {
      const step = [1, 5, 10, 50, 100].find((every) => every * size >= room) ?? 500;
      return Array.from({ length: to - from }, (_, at) => [from + at + 1, start + (from + at + 0.5) * size]).filter(
        ([n, middle]) => n % step === 0 && middle >= room / 2 && middle <= view - room / 2,
      );
    }
    /** @type {(n: number, style: string, x: number, y: number) => HTMLElement} */
    function label(n, style, x, y) {
      const number = el('span', { class: style }, String(n));
      Object.assign(number.style, { left: `${x}px`, top: `${y}px` });
      return number;
    }
    const wide = (/** @type {number} */ last) => DIGIT * String(last).length + 2;
    const rim = 0.1 * size;
    const [above, beside] = [Math.max(0, top - rim - DEPTH), Math.max(0, left - rim - wide(span.bottom) - 4)];
    const columns = along([span.left, span.right], left, width, wide(span.right));
    // The corner has room for one number.
    const rows = along([span.top, span.bottom], top, height, DEPTH).filter(
      ([, y]) => y > above + 1.5 * DEPTH || columns[0]?.[1] > beside + 1.5 * wide(span.bottom),
    );
    element.replaceChildren(
      ...columns.map(([n, x]) => label(n, 'column', x, above)),
      ...rows.map(([n, y]) => label(n, 'line', beside, y)),
    );
  }

  board.on('covered', follow, until);
  board.on('viewed', follow, until);
  until.addEventListener('abort', () => element.remove());
  follow();
}
