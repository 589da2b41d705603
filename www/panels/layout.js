/** Fits the bars and the strip to the board, and tells the board how much of it they cover. */
import { load } from '../download.js';
import { settings, settingsEvents } from '../store/settings.js';
import { byId } from '../ui/dom.js';
import { notifyErrorOnce } from '../ui/notices.js';

/** In rem: the narrowest that the bar gets, and the room that a sheet needs beside it. */
const NARROWEST_BAR = 34.75;
const SHEET = 22;

/** @param {import('../app.js').App} app */
export function fitLayout({ board, dock }) {
  const { camera } = board;
  const [{ style }, pile] = [byId('app'), byId('pile')];

  let known = '';
  function follow() {
    const { fittedWidth, tallestFit, overflows } = camera;
    const measures = [fittedWidth, tallestFit, camera.viewWidth, overflows].join();
    if (measures === known) return;
    known = measures;
    style.setProperty('--board-width', `${fittedWidth}px`);
    style.setProperty('--tallest', `${tallestFit}px`);
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    dock.hasRoomBeside =
      !overflows &&
      innerWidth >= Math.max(fittedWidth, NARROWEST_BAR * rem) + 2 * SHEET * rem &&
      innerHeight > 30 * rem;
  }
  board.on('viewed', follow);

  let hasZoomTools = false;
  async function fetchZoomTools() {
    if (hasZoomTools || !camera.isCramped) return;
    hasZoomTools = true;
    try {
      (await load(import('./zoom-bar.js'))).addZoomTools(board);
    } catch (error) {
      notifyErrorOnce(error);
      addEventListener(
        'online',
        () => {
          hasZoomTools = false;
        },
        { once: true },
      );
    }
  }
  board.on('viewed', fetchZoomTools);

  const followCellSize = () => board.preferCellSize(settings.cellSize || null);
  settingsEvents.on('change', followCellSize);
  followCellSize();

  new ResizeObserver(() => {
    board.cover(Math.max(0, board.element.getBoundingClientRect().bottom - pile.getBoundingClientRect().top));
  }).observe(pile);
}
