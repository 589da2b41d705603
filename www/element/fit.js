/** An element takes its size from its board, as far as its page leaves room. */

/** In CSS pixels. */
const CELL = 36;
const MARGINS = 28;
/** Of the window's height, as in element.css. The rest shows the bar, and that the page goes on. */
const TALLEST = 0.8;

/** @param {HTMLElement} app One that is hidden has no width yet, and must not start zoomed in for that. */
export const roomIn = (app) => [app.clientWidth || innerWidth, innerHeight * TALLEST];

/**
 * Returns what makes room for a board, before that is shown.
 * @param {HTMLElement} app
 * @param {import('../board/board.js').Board} board
 */
export function fitToBoard(app, board) {
  const { camera } = board;
  function followShape() {
    app.style.setProperty('--aspect', camera.sides.join('/'));
    app.style.setProperty('--tallest', `${camera.tallestFit}px`);
  }

  board.on('viewed', () => {
    // A finger scrolls the page, unless the board has somewhere to go that way.
    board.element.style.touchAction = camera.overflows ? 'none' : camera.geometry.rim ? 'pan-y' : 'pan-x pan-y';
    // A change of size in answer to another, within one frame, would be reported to the page as an error.
    requestAnimationFrame(followShape);
  });
  board.on('shown', followShape);

  return (/** @type {import('../board/tiling.js').Size} */ { width }) =>
    app.style.setProperty('--natural-width', `${width * CELL + MARGINS}px`);
}
