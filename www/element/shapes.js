/** What goes with a board of another shape. */
import { lightCountedCells } from '../board/counted.js';
import { aboutShape } from '../board/shapes/about.js';
import { fitCursorToShape } from '../board/shapes/cursor.js';
import { rollByMouse } from '../board/shapes/roll.js';

/** @type {(board: import('../board/board.js').Board, tip: HTMLElement) => void} The tip gets the line that teaches it. */
export function addShapeTools(board, tip) {
  for (const add of [lightCountedCells, fitCursorToShape, rollByMouse]) add(board);
  tip.textContent = aboutShape(board, board.source.state.shape);
  board.grid.element.setAttribute('aria-describedby', `${tip.id} grid-help`);
}
