/** The thumbs that show where the view is on a large board, and can be dragged. */
import { el } from '../widgets/dom.js';
import { clamp } from './camera.js';

/** @param {import('./board.js').Board} board */
export function showScrollbars(board) {
  for (const isAcross of [true, false]) showThumb(board, isAcross);
}

/** @type {(board: import('./board.js').Board, isAcross: boolean) => void} */
function showThumb(board, isAcross) {
  const { camera } = board;
  const thumb = board.element.appendChild(el('div', { class: `thumb ${isAcross ? 'across' : 'down'}`, hidden: true }));
  /** In device pixels. */
  const extent = () =>
    isAcross
      ? { offset: camera.left, length: camera.extent()[0], view: camera.viewWidth }
      : { offset: camera.top, length: camera.extent()[1], view: camera.viewHeight };

  function follow() {
    const { offset, length, view } = extent();
    thumb.hidden = length <= view + 1;
    thumb.style.setProperty('--start', String(clamp(-offset / length, 0, 1 - view / length)));
    // Where the board ends above it, it would be lifted onto the cells.
    if (isAcross) thumb.style.marginBottom = `${camera.slack[1] < 0 ? camera.covered : 0}px`;
    thumb.style.setProperty('--share', String(view / length));
  }
  board.on('viewed', follow);
  board.on('covered', follow);
  follow();

  /** @type {{ from: number, offset: number, room: number } | null} `room` is how far the thumb can travel. */
  let drag = null;
  /** @param {PointerEvent} event */
  const placeOf = (event) => (isAcross ? event.clientX : event.clientY);

  thumb.addEventListener('pointerdown', (event) => {
    event.stopPropagation();
    const { offset, view } = extent();
    const room = view / camera.ratio - (isAcross ? thumb.offsetWidth : thumb.offsetHeight);
    drag = { from: placeOf(event), offset, room: Math.max(1, room) };
    board.pointer = null;
    thumb.setPointerCapture(event.pointerId);
  });
  thumb.addEventListener('pointermove', (event) => {
    if (!drag) return;
    event.stopPropagation();
    const { offset, length, view } = extent();
    const wanted = drag.offset - ((placeOf(event) - drag.from) / drag.room) * (length - view);
    const shift = (wanted - offset) / camera.ratio;
    board.look(() => (isAcross ? camera.pan(shift, 0) : camera.pan(0, shift)));
  });
  thumb.addEventListener('lostpointercapture', () => {
    drag = null;
  });
}
