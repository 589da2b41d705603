/** Fits the bars and the strip to the board, and tells the board how much of it they cover. */
import { settings, settingsEvents } from '../store/settings.js';
import { byId } from '../ui/page.js';

/** In rem: the narrowest that a desktop's bar gets, and the room that the mark needs above a phone's board. */
const NARROWEST_BAR = 34.75;
const BRAND = 2.5;
/** In rem, what a side panel takes: on a desktop to each side, since the board is centred; on a phone with the bar. */
const SIDE = { desktop: 2 * 20, phone: 5.25 + 13 };

/**
 * Whether the board leaves room for a side panel. On a phone that takes room from the view, so zooming has no say there.
 * @type {(camera: import('../board/camera.js').Camera, rem: number) => boolean}
 */
function leavesSide({ naturalWidth, sides, cellSize, ratio }, rem) {
  if (innerHeight <= 30 * rem) return innerWidth > 1.15 * innerHeight && innerWidth >= naturalWidth + SIDE.phone * rem;
  return innerWidth >= Math.max((sides[0] * cellSize) / ratio, NARROWEST_BAR * rem) + SIDE.desktop * rem;
}

/** @param {import('../app.js').App} app */
export function fitLayout({ board, dock }) {
  const { camera } = board;
  const [app, pile] = [byId('app'), byId('pile')];

  let known = '';
  function follow() {
    const { fittedWidth, tallestFit, viewWidth, viewHeight, cellSize, slack, ratio } = camera;
    const measures = [fittedWidth, tallestFit, viewWidth, viewHeight, cellSize, app.dataset.picture].join();
    if (measures === known) return;
    known = measures;
    app.style.setProperty('--board-width', `${fittedWidth}px`);
    app.style.setProperty('--natural-width', `${camera.naturalWidth}px`);
    app.style.setProperty('--tallest', `${tallestFit}px`);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    app.toggleAttribute('data-headroom', slack[1] / 2 / ratio >= BRAND * rem);
    dock.hasRoomBeside = app.toggleAttribute('data-side', !app.dataset.picture && leavesSide(camera, rem));
  }
  board.on('viewed', follow);

  const followCellSize = () => board.preferCellSize(settings.cellSize || null);
  settingsEvents.on('change', followCellSize);
  followCellSize();

  const resizes = new ResizeObserver(() => {
    const [view, { left, right, top }] = [board.element.getBoundingClientRect(), pile.getBoundingClientRect()];
    board.cover(left < view.right && right > view.left && byId('page').hidden ? Math.max(0, view.bottom - top) : 0);
  });
  for (const part of [pile, board.element]) resizes.observe(part);
}
