/** The picture, beside or under the board that was read from it. It pans and zooms with the board, cell for cell. */
import { AMBER, CASING } from '../../board/marks.js';
import { wordsFrom } from '../../language.js';
import { byId, gate } from '../../ui/page.js';
import { el } from '../../widgets/dom.js';
import { inPixels } from '../screenshot/bitmaps.js';

const t = wordsFrom('analysis');

/** How much of the picture shows through around the cells, where its counter may be. */
const SURROUNDINGS = 0.6;
/** The lines of a ring, each as wide as this share of a cell. */
const RINGS = /** @type {const} */ ([
  [0.16, CASING],
  [0.09, AMBER],
]);

/**
 * Returns what says whether it is wanted.
 * @param {import('../../board/board.js').Board} board
 * @param {import('../common/drawing/drawing.js').Drawing} drawing
 * @param {AbortSignal} until
 */
export function showPictureBeside(board, drawing, until) {
  const { camera } = board;
  const [app, stage] = [byId('app'), /** @type {HTMLElement} */ (board.element.parentElement)];
  const canvas = stage.appendChild(
    el('canvas', { id: 'screenshot', role: 'img', 'aria-label': t('screenshot.yours') }),
  );
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  let isWanted = false;

  function draw() {
    const { picture, doubtful } = drawing.sketch;
    if (!picture || canvas.hidden) return;
    const { left, top, cellSize, columns, rows, viewWidth, viewHeight } = camera;
    const { bitmap } = picture;
    const [x0, y0, x1, y1] = inPixels(bitmap, picture.box);
    const [across, down] = [(columns * cellSize) / (x1 - x0), (rows * cellSize) / (y1 - y0)];
    Object.assign(canvas, { width: viewWidth, height: viewHeight });
    Object.assign(context, { globalAlpha: SURROUNDINGS, imageSmoothingQuality: 'high' });
    context.drawImage(bitmap, left - x0 * across, top - y0 * down, bitmap.width * across, bitmap.height * down);
    context.globalAlpha = 1;
    context.drawImage(bitmap, x0, y0, x1 - x0, y1 - y0, left, top, columns * cellSize, rows * cellSize);
    for (const [share, strokeStyle] of RINGS) {
      Object.assign(context, { lineWidth: share * cellSize, strokeStyle });
      for (const [column, row] of doubtful.map((cell) => camera.placeOf(cell)))
        context.strokeRect(left + column * cellSize, top + row * cellSize, cellSize, cellSize);
    }
  }

  /** The two share the stage in whichever way gives larger cells. */
  function arrange() {
    const { picture, width, height } = drawing.sketch;
    const [across, down] = [stage.clientWidth / width, stage.clientHeight / height];
    const before = app.dataset.picture;
    canvas.hidden = !picture || !isWanted;
    if (canvas.hidden) delete app.dataset.picture;
    else app.dataset.picture = Math.min(across / 2, down) > Math.min(across, down / 2) ? 'beside' : 'under';
    if (app.dataset.picture !== before) board.look(() => camera.fit());
    draw();
  }

  canvas.addEventListener('click', (event) => {
    const cell = camera.cellAt(event.offsetX, event.offsetY);
    if (cell !== null && gate.admitsPress(event)) board.activate(cell, false);
  });
  const resizes = new ResizeObserver(arrange);
  resizes.observe(stage);
  board.on('viewed', draw, until);
  board.on('changed', arrange, until);
  until.addEventListener('abort', () => {
    resizes.disconnect();
    canvas.remove();
    delete app.dataset.picture;
  });
  return (/** @type {boolean} */ wanted) => {
    isWanted = wanted;
    arrange();
  };
}
