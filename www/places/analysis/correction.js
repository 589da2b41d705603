/** Asks what a cell of the picture shows, and corrects its lookalikes with it. */
import { tileName } from '../../board/speech.js';
import { wordsFrom } from '../../language.js';
import { openDialog } from '../../ui/dialog.js';
import { switchField } from '../../ui/fields.js';
import { announce } from '../../ui/notices.js';
import { button, el } from '../../widgets/dom.js';
import { lookalikes } from '../common/drawing/sketch.js';
import { inPixels } from '../screenshot/bitmaps.js';
import { tileButtons } from './tile-buttons.js';

const t = wordsFrom('analysis');

/**
 * @typedef {import('../../board/board.js').Board} Board
 * @typedef {import('../common/drawing/drawing.js').Drawing} Drawing
 */

/** In pixels, of one of the three by three cells that are shown. */
const CLOSE_CELL = 96;

/** @type {(sketch: import('../common/drawing/sketch.js').Sketch, cell: number) => HTMLElement | null} */
function closeUp({ picture, width, height }, cell) {
  if (!picture) return null;
  const [left, top, right, bottom] = inPixels(picture.bitmap, picture.box);
  const [across, down, side] = [(right - left) / width, (bottom - top) / height, 3 * CLOSE_CELL];
  const [x, y] = [left + ((cell % width) - 1) * across, top + (Math.floor(cell / width) - 1) * down];
  const canvas = el('canvas', { width: side, height: side });
  canvas.getContext('2d')?.drawImage(picture.bitmap, x, y, 3 * across, 3 * down, 0, 0, side, side);
  return el('div', { class: 'close-up', role: 'img', 'aria-label': t('correct.close-up') }, canvas);
}

/** @type {(board: Board, drawing: Drawing, cell: number, then?: () => void) => void} `then` follows an answer. */
export function askWhatCellIs(board, drawing, cell, then) {
  const { sketch } = drawing;
  const alike = lookalikes(sketch, cell);
  let takesAlike = true;
  board.moveCursor(cell);

  /** @param {number} tile */
  function correct(tile) {
    const cells = takesAlike ? alike : [cell];
    dialog.close();
    drawing.lay(cells, tile);
    announce(t('laid', { tile: tileName(board.words, tile), n: cells.length }));
    then?.();
  }

  const isRight = button(t('correct.right'), () => correct(sketch.tiles[cell]), 'primary');
  const dialog = openDialog(
    t('correct', { place: board.namePlace(cell) }),
    closeUp(sketch, cell),
    el('p', {}, t('correct.read-as', { tile: tileName(board.words, sketch.tiles[cell]) })),
    tileButtons(t('correct.tiles'), sketch.tiles[cell], correct),
    alike.length > 1 &&
      switchField(t('correct.alike', { n: alike.length - 1 }), takesAlike, (on) => {
        takesAlike = on;
      }),
    isRight,
  );
  dialog.element.addEventListener('keydown', (event) => {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    correct(Number(event.key));
  });
  isRight.focus({ preventScroll: true });
}

/** @type {(board: Board, drawing: Drawing, done: () => void) => void} One after another, unless the player stops. */
export function checkDoubts(board, drawing, done) {
  const [cell] = drawing.sketch.doubtful;
  if (cell === undefined) done();
  else askWhatCellIs(board, drawing, cell, () => checkDoubts(board, drawing, done));
}
