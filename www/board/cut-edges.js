/** A broken line along each side on which the board is cut off. */
import { el } from '../widgets/dom.js';

/** @type {(board: import('./board.js').Board, until: AbortSignal) => void} The board must be upright. */
export function showCutEdges(board, until) {
  const element = board.element.appendChild(el('div', { class: 'cut-edges' }));

  function follow() {
    const [{ left, top, ratio }, [width, height]] = [board.camera, board.camera.extent()];
    const box = { left, top, width, height };
    for (const [name, pixels] of Object.entries(box)) element.style.setProperty(name, `${pixels / ratio}px`);
    element.dataset.cut = board.source.state.cutSides?.join(' ') ?? '';
  }

  for (const event of /** @type {const} */ (['viewed', 'changed'])) board.on(event, follow, until);
  until.addEventListener('abort', () => element.remove());
  follow();
}
