/** The numbers of the rows and columns. They stand outside the board's edge, or where that has no room, in cells' corners. */
import { Tile } from '../engine/core.js';
import { el } from '../widgets/dom.js';

/** In CSS pixels: a number's height, a digit's width, and how far a number may reach onto the board. */
const HEIGHT = 12;
const DIGIT = 7;
const REACH = 4;

/** @type {(board: import('./board.js').Board, until: AbortSignal) => void} */
export function showRulers(board, until) {
  const { camera } = board;
  const element = board.element.appendChild(el('div', { class: 'rulers', 'aria-hidden': 'true' }));

  /** @param {0 | 1} axis along which the numbers run: 0 for columns, 1 for rows */
  function numbers(axis) {
    const [pitch, corner, origin] = [camera.pitch, [camera.left, camera.top], camera.pixelsAt(camera.first)].map(
      (pair) => pair.map((pixels) => pixels / camera.ratio),
    );
    const start = corner.map((edge, at) => edge + origin[at]);
    const view = [camera.viewWidth / camera.ratio, camera.viewHeight / camera.ratio - camera.covered];
    const counts = [camera.columns, camera.rows];
    const [first, end] = [
      start.map((edge, at) => Math.max(0, Math.ceil(-edge / pitch[at]))),
      counts.map((all, at) => Math.min(all, Math.floor((view[at] - start[at]) / pitch[at]))),
    ];
    const box = [DIGIT * String(camera.first[axis] ? counts[axis] : end[axis]).length + 2, HEIGHT];
    const [room, depth, across] = [box[axis], box[1 - axis], 1 - axis];
    const isOutside = corner[across] >= depth - REACH;
    const step = [1, 5, 10, 50, 100].find((every) => every * pitch[axis] >= room) ?? 500;
    const lines = Array.from({ length: Math.max(0, end[axis] - first[axis]) }, (_, at) => first[axis] + at);
    return lines.flatMap((line) => {
      const [column, row] = first.with(axis, line).map((count, at) => count + camera.first[at]);
      const cell = camera.cellOf(column, row);
      const number = camera.placeOf(cell)[axis] + 1;
      // A clue, a flag or a mark matters more.
      const isBare =
        [0, Tile.Covered].includes(board.source.state.tiles[cell]) && !board.renderer.overlay?.marks.has(cell);
      if (number % step !== 0 || (!isOutside && !isBare)) return [];
      const inCell = camera
        .centreAt(column, row)
        .map((pixels, at) => corner[at] + pixels / camera.ratio - pitch[at] / 2);
      const [x, y] = isOutside ? inCell.with(across, Math.max(0, corner[across] - pitch[across] / 8 - depth)) : inCell;
      const [width, height] = isOutside ? pitch.with(across, depth) : pitch;
      const label = el(
        'div',
        { class: `${axis ? 'line' : 'column'} ${isOutside ? '' : 'inside'}` },
        el('span', {}, String(number)),
      );
      Object.assign(label.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      return label;
    });
  }

  const follow = () => element.replaceChildren(...numbers(0), ...numbers(1));
  for (const event of /** @type {const} */ (['viewed', 'covered', 'changed'])) board.on(event, follow, until);
  until.addEventListener('abort', () => element.remove());
  follow();
}
