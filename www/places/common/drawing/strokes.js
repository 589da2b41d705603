/** Dragging across cells, with the mouse or one finger. A press that stays in its cell is left to the board. */
import { gate } from '../../../ui/page.js';

/** @typedef {{ x: number, y: number }} Point */

/** In CSS pixels. A press that slips less than this, even into the next cell, is no stroke. */
const SLOP = 10;

/** @type {(camera: import('../../../board/camera.js').Camera, from: Point, to: Point) => number[]} A fast drag skips none. */
function cellsAlong(camera, from, to) {
  const steps = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y) * camera.ratio) / camera.cellSize);
  const cellAt = (/** @type {number} */ share) =>
    camera.cellAt(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  return Array.from({ length: steps + 1 }, (_, step) => cellAt(step / (steps || 1))).filter((cell) => cell !== null);
}

/**
 * Returns what tells whether a stroke is under way, whose release the board takes for a click.
 * @param {import('../../../board/board.js').Board} board
 * @param {() => (cells: number[]) => void} beginStroke gives what paints its cells
 * @param {AbortSignal} signal
 */
export function listenToStrokes(board, beginStroke, signal) {
  const { element, camera } = board;
  /** @type {{ id: number, at: Point, paint?: (cells: number[]) => void } | null} */
  let press = null;

  /** @param {PointerEvent} event A second finger makes it a pan. */
  function land(event) {
    const mayPaint = board.source.takesDrags && camera.detailed && event.isPrimary && event.button === 0;
    press = mayPaint && gate.admitsPress(event) ? { id: event.pointerId, at: board.locate(event) } : null;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.id || event.buttons !== 1) return;
    const to = board.locate(event);
    const cells = cellsAlong(camera, press.at, to);
    const hasLeft = Math.hypot(to.x - press.at.x, to.y - press.at.y) > SLOP && cells.some((cell) => cell !== cells[0]);
    if (!press.paint && !hasLeft) return;
    press.paint ??= beginStroke();
    press.paint(cells);
    press.at = to;
  }

  function lift() {
    press = null;
  }

  element.addEventListener('pointerdown', land, { signal });
  element.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, lift, { signal });
  return () => Boolean(press?.paint);
}
