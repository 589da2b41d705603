/** An element takes its size from its board, as far as its page leaves room. element.css has the rest of this. */
import { el } from '../widgets/dom.js';

/** In CSS pixels. */
const CELL = { natural: 36, least: 17, close: 28 };
const MARGINS = 28;
/** A page can scroll, so a board this high is shown whole in any window. Expert on its end just fits. */
const ALWAYS_HIGH_ENOUGH = 520;

/** @param {HTMLElement} app One that is hidden has no width yet, and must not start zoomed in for that. */
export const roomIn = (app) => [app.clientWidth || innerWidth, Math.max(ALWAYS_HIGH_ENOUGH, 0.8 * innerHeight)];

/** @param {import('../board/board.js').Board} board Until its camera has caught up with its size, any board would seem so. */
export const isCramped = ({ camera, element }) =>
  camera.isCramped && Math.abs(camera.viewWidth / camera.ratio - element.clientWidth) < 0.9;

/**
 * A finger scrolls the page, unless the board has somewhere to go that way. Where a browser does not know a value, the
 * one before it stays.
 * @param {import('../board/camera.js').Camera} camera
 */
function touchActions({ overflows, geometry, top, slack }) {
  if (!overflows) return [geometry.rim ? 'pan-y' : 'pan-x pan-y'];
  const [isAtTop, isAtFoot] = [top >= 0, top <= slack[1]];
  return ['none', isAtTop && isAtFoot ? 'pan-y' : isAtTop ? 'pan-up' : isAtFoot ? 'pan-down' : 'none'];
}

/**
 * Returns what makes room for a board, before that is shown.
 * @param {HTMLElement} app
 * @param {import('../board/board.js').Board} board
 */
export function fitToBoard(app, board) {
  const { camera, element } = board;
  const sizer = el('div', { id: 'sizer' });
  app.before(sizer);

  function followShape() {
    const [across, down] = camera.sides;
    const lowest = camera.startsClose ? `min(${down * CELL.close + MARGINS}px, 60svh)` : `${down * CELL.least}px`;
    const sizes = { aspect: across / down, lowest, tallest: `${camera.tallestFit}px` };
    for (const [name, value] of Object.entries(sizes)) app.style.setProperty(`--${name}`, String(value));
  }

  board.on('viewed', () => {
    for (const value of touchActions(camera)) element.style.touchAction = value;
    // A change of size in answer to another, within one frame, would be reported to the page as an error.
    requestAnimationFrame(followShape);
  });
  board.on('shown', followShape);

  return (/** @type {import('../board/tiling.js').Size} */ { width }) =>
    sizer.style.setProperty('--natural-width', `${width * CELL.natural + MARGINS}px`);
}
