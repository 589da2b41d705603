/** Lets the mouse drag a board without edges around, as a finger does. */

/** @param {import('../board.js').Board} board */
export function rollByMouse(board) {
  const { element, camera } = board;
  /** @type {{ x: number, y: number, isRolling: boolean } | null} */
  let grip = null;

  element.addEventListener('pointerdown', (event) => {
    const mayRoll = camera.geometry.rim > 0 && event.pointerType === 'mouse' && !board.source.takesDrags;
    grip = mayRoll ? { ...board.locate(event), isRolling: false } : null;
  });
  element.addEventListener('pointermove', (event) => {
    if (event.buttons !== 1) grip = null;
    if (!grip) return;
    const { x, y } = board.locate(event);
    const [dx, dy] = [x - grip.x, y - grip.y];
    // A quick player's click slides a little, also into the next cell.
    if (!grip.isRolling && Math.hypot(dx, dy) * camera.ratio < camera.cellSize) return;
    grip = { x, y, isRolling: true };
    board.emit('grabbed');
    board.look(() => camera.drag(dx, dy));
  });
}
