/** Scrollbars, and buttons that zoom and pan for those who cannot pinch or drag. */
import { ZOOM_STEP } from '../board/camera.js';
import { drawOverview } from '../board/overview.js';
import { showScrollbars } from '../board/scrollbars.js';
import { fill, iconButton, partOf, setUsable } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';

const wordsOn = wordsWith('menus');

/** Each arrow, and the way that it moves the board. */
const PANS = { left: [1, 0], up: [0, 1], down: [0, -1], right: [-1, 0] };

/** @param {import('../board/board.js').Board} board A second call does nothing. */
export function addZoomTools(board) {
  const [{ camera }, bar] = [board, partOf(board.host.root, 'zoom-bar')];
  const { t } = wordsOn(board);
  if (bar.firstChild) return;
  // Its arrows point along the board, which never turns around.
  bar.dir = 'ltr';
  showScrollbars(board);
  board.renderer.drawOverview = drawOverview;
  if (!camera.detailed) board.renderer.restyle();
  let isInUse = false;
  let wasNeeded = false;

  /** @type {(id: string, symbol: string, label: string, move: () => unknown) => HTMLElement} */
  function control(id, symbol, label, move) {
    function use() {
      isInUse = true;
      board.look(move);
    }
    return Object.assign(iconButton(symbol, label, use), { id });
  }

  /** @param {0 | 1} axis A third of the view, or one line of a board that is all in view. */
  function stride(axis) {
    const view = [camera.viewWidth, camera.viewHeight][axis];
    return (camera.overflows ? view / 3 : camera.pitch[axis]) / camera.ratio;
  }

  function write() {
    const arrows = Object.entries(PANS).map(([way, [across, down]]) =>
      control(`pan-${way}`, way, t(`pan.${way}`), () => camera.drag(across * stride(0), down * stride(1))),
    );
    fill(
      bar,
      control('zoom-out', 'minus', t('key.zoomOut'), () => camera.zoom(1 / ZOOM_STEP)),
      control('zoom-fit', 'fit', t('key.fit'), () => camera.fit()),
      control('zoom-in', 'plus', t('key.zoomIn'), () => camera.zoom(ZOOM_STEP)),
      ...arrows,
    );
    follow();
  }

  function follow() {
    // The bar comes and goes with the need for it, but never from under a player who has used it on this board.
    const isNeeded = camera.isCramped && !camera.isBorrowed;
    if (isNeeded !== wasNeeded && !isInUse) {
      bar.hidden = !isNeeded;
      wasNeeded = isNeeded;
    }
    for (const arrow of bar.querySelectorAll('[id^=pan-]')) setUsable(arrow, camera.canPan || camera.geometry.rim);
  }

  board.on('viewed', follow);
  board.on('covered', follow);
  board.on('shown', () => {
    isInUse = false;
    follow();
  });
  board.words.on('translated', write);
  write();
}
