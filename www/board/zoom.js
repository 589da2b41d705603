/** Zooming and panning without fingers: wheel, trackpad and buttons, and the bars that show where the view is. */
import { byId } from '../ui/dom.js';
import { clamp } from './camera.js';

export const ZOOM_STEP = 1.3;
const LINE_PIXELS = 16;

/** @param {import('./board.js').Board} board */
export function listenToZoom(board) {
  listenToWheel(board);
  const { camera } = board;
  const [bar, toggle] = [byId('zoom-bar'), byId('zoom')];
  /** @type {(across: number, down: number) => void} */
  const page = (across, down) =>
    void camera.pan((across * camera.viewWidth) / camera.ratio / 3, (down * camera.viewHeight) / camera.ratio / 3);
  const moves = {
    'zoom-in': () => camera.zoom(ZOOM_STEP),
    'zoom-out': () => camera.zoom(1 / ZOOM_STEP),
    'zoom-fit': () => camera.fit(),
    'pan-left': () => page(1, 0),
    'pan-right': () => page(-1, 0),
    'pan-up': () => page(0, 1),
    'pan-down': () => page(0, -1),
  };
  for (const [id, move] of Object.entries(moves)) byId(id).addEventListener('click', () => board.look(move));

  /** @param {boolean} shown */
  function showBar(shown) {
    bar.hidden = !shown;
    toggle.setAttribute('aria-expanded', String(shown));
  }
  toggle.addEventListener('click', () => showBar(Boolean(bar.hidden)));

  let wasNeeded = false;
  function follow() {
    // The bar comes and goes with the need for it, but never from under a player who is using it.
    const isNeeded = camera.overflows && !camera.isBorrowed;
    if (isNeeded !== wasNeeded && !bar.matches(':focus-within')) showBar(isNeeded);
    wasNeeded = isNeeded;
    bar.classList.toggle('can-pan', camera.overflows);
    placeThumb(byId('thumb-x'), camera.left, camera.columns * camera.cellSize, camera.viewWidth);
    placeThumb(byId('thumb-y'), camera.top, camera.rows * camera.cellSize, camera.viewHeight);
  }
  board.on('viewed', follow);
  follow();
}

/** @type {(thumb: HTMLElement, offset: number, length: number, view: number) => void} */
function placeThumb(thumb, offset, length, view) {
  thumb.hidden = length <= view + 1;
  thumb.style.setProperty('--start', String(clamp(-offset / length, 0, 1 - view / length)));
  thumb.style.setProperty('--share', String(view / length));
}

/** @param {import('./board.js').Board} board */
function listenToWheel(board) {
  /** @param {WheelEvent} event */
  function turned(event) {
    event.preventDefault();
    const unit = [1, LINE_PIXELS, board.element.clientHeight][event.deltaMode];
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { x, y } = board.locate(event);
    // A trackpad's pinch arrives as Ctrl and small steps; a wheel's notch is far larger, hence the limit.
    if (event.ctrlKey || event.metaKey) board.look((camera) => camera.zoom(Math.exp(clamp(-dy, -25, 25) / 100), x, y));
    else board.look((camera) => (event.shiftKey && dx === 0 ? camera.pan(-dy, 0) : camera.pan(-dx, -dy)));
  }
  board.element.addEventListener('wheel', turned, { passive: false });

  // Safari on a Mac reports a pinch its own way. On iOS the fingers' own events have zoomed already.
  let scale = 1;
  for (const type of ['gesturestart', 'gesturechange']) {
    board.element.addEventListener(type, (event) => {
      event.preventDefault();
      const pinch = /** @type {MouseEvent & { scale: number }} */ (event);
      const { x, y } = board.locate(pinch);
      const factor = type === 'gesturestart' ? 1 : pinch.scale / scale;
      scale = pinch.scale;
      if (navigator.maxTouchPoints === 0) board.look((camera) => camera.zoom(factor, x, y));
    });
  }
}
