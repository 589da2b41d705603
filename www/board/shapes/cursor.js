/** Gives the keyboard's ring the outline of a cell that is no square. */
import { SQUARE } from '../geometry.js';
import { CASING } from '../marks.js';
import { roundedPath } from '../polygons.js';

/** @param {import('../board.js').Board} board */
export function fitCursorToShape(board) {
  const { camera, element } = board;
  let known = '';

  function follow() {
    const { geometry, outline, pitch, ratio } = camera;
    if (known === `${outline} ${ratio}`) return;
    known = `${outline} ${ratio}`;
    if (!element.toggleAttribute('data-slanted', geometry.outline !== SQUARE.outline)) return;
    // The picture covers twice a slot's width and height.
    const box = [-pitch[0], -pitch[1], 2 * pitch[0], 2 * pitch[1]].join(' ');
    const d = roundedPath(outline, camera.cellSize / 8);
    /** @type {(colour: string, width: number) => string} */
    const ring = (colour, width) => `<path d="${d}" stroke="${colour}" stroke-width="${width * ratio}"/>`;
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" fill="none">${ring('#fff', 7)}${ring(CASING, 3)}</svg>`;
    element.style.setProperty('--cursor', `url("data:image/svg+xml,${encodeURIComponent(picture)}")`);
  }

  board.on('viewed', follow);
  follow();
}
