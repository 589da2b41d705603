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
    /** @type {(from: number, to: number, room: number, style: string, place: (middle: number) => number[]) => HTMLElement[]} */
    function numbers(from, to, room, style, place) {
      const step = [1, 5, 10, 50, 100].find((every) => every * size >= room) ?? 500;
      const shown = Array.from({ length: to - from }, (_, at) => from + at + 1).filter((n) => n % step === 0);
      return shown.map((n) => {
        const label = el('span', { class: style }, String(n));
        const [x, y] = place((n - 0.5) * size);
        Object.assign(label.style, { left: `${x}px`, top: `${y}px` });
        return label;
      });
    }
    const wide = (/** @type {number} */ last) => DIGIT * String(last).length + 2;
    const rim = 0.1 * size;
    element.replaceChildren(
      ...numbers(span.left, span.right, wide(span.right), 'column', (x) => [left + x, Math.max(0, top - rim - DEPTH)]),
      ...numbers(span.top, span.bottom, DEPTH, 'line', (y) => [
        Math.max(0, left - rim - wide(span.bottom) - 4),
        top + y,
      ]),
    );
  }

  board.on('viewed', follow, until);
  until.addEventListener('abort', () => element.remove());
  follow();
}
