/** Lights the cells that a number counts, while it is pointed at, pressed or focused. */
import { isOpened } from '../engine/core.js';
import { setLayer } from './layers.js';

/** @param {import('./board.js').Board} board Returns what looks again, after a change of the controls. */
export function lightCountedCells(board) {
  const { element, camera, grid } = board;
  /** @type {number | null} A finger hides what it lights, so that stays lit until the next press. */
  let touched = null;
  /** @type {number | null} */
  let shown = null;

  /** @returns {number | null} */
  function wantedNumber() {
    if (!board.host.controls.lightsCounted && !camera.geometry.isHardToCount) return null;
    const cell = board.input === 'keys' ? (grid.hasFocus ? grid.cursor : null) : (board.pointed ?? touched);
    const tile = board.source.state.tiles[cell ?? -1];
    return tile > 0 && isOpened(tile) ? cell : null;
  }

  function show() {
    const number = wantedNumber();
    if (number === shown) return;
    shown = number;
    setLayer(board, 'counted', number === null ? null : { lit: new Set(board.source.model.neighbours(number)) });
  }

  element.addEventListener('pointerdown', (event) => {
    const { x, y } = board.locate(event);
    const cell = event.pointerType === 'mouse' ? null : camera.cellAt(x, y);
    if (event.pointerType !== 'mouse') board.pointer = null;
    // A cell that the press opens is not being asked about.
    touched = cell !== null && isOpened(board.source.state.tiles[cell]) ? cell : null;
  });
  for (const type of ['pointerdown', 'pointermove', 'pointerleave', 'focusin', 'focusout'])
    element.addEventListener(type, show);
  board.on('shown', () => {
    touched = shown = null;
  });
  board.on('changed', show);
  board.on('viewed', show);
  show();
  return show;
}
