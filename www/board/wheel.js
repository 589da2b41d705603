/** Zooming and panning by wheel and trackpad. */
import { clamp } from './camera.js';

const LINE_PIXELS = 16;

/** @param {import('./board.js').Board} board */
export function listenToWheel(board) {
  const { isGuest } = board.host;

  /** @param {WheelEvent} event */
  function turned(event) {
    if (isGuest && !board.grid.hasFocus) return;
    const unit = [1, LINE_PIXELS, board.element.clientHeight][event.deltaMode];
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const { x, y } = board.locate(event);
    // A trackpad's pinch arrives as Ctrl and small steps; a wheel's notch is far larger, hence the limit.
    const zooms = event.ctrlKey || event.metaKey;
    const [across, down] = event.shiftKey && dx === 0 ? [dy, 0] : [dx, dy];
    if (zooms) board.look((camera) => camera.zoom(Math.exp(clamp(-dy, -25, 25) / 100), x, y));
    // With nothing to scroll, the wheel belongs to the page around it. A roll would never end.
    if (zooms || board.look((camera) => camera[isGuest ? 'pan' : 'drag'](-across, -down))) event.preventDefault();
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
