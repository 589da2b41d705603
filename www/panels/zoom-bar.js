/** Buttons that zoom and pan, for those who cannot pinch or drag. */
import { ZOOM_STEP } from '../board/camera.js';
import { byId, setUsable } from '../ui/dom.js';

/** @param {import('../app.js').App} app */
export function showZoomBar({ board }) {
  const { camera } = board;
  const bar = byId('zoom-bar');
  /** @type {(across: number, down: number) => void} */
  const page = (across, down) =>
    void camera.pan((across * camera.viewWidth) / camera.ratio / 3, (down * camera.viewHeight) / camera.ratio / 3);
  const moves = {
    'zoom-in': () => camera.zoom(ZOOM_STEP),
    'zoom-out': () => camera.zoom(1 / ZOOM_STEP),
    'zoom-fit': () => camera.fit(),
    'pan-left': () => page(1, 0),
    'pan-right': () => page(-1, 0),
    'pan-up': () => page(0, 1),
    'pan-down': () => page(0, -1),
  };
  let isInUse = false;
  for (const [id, move] of Object.entries(moves)) {
    byId(id).addEventListener('click', () => {
      isInUse = true;
      board.look(move);
    });
  }

  let wasNeeded = false;
  function follow() {
    // The bar comes and goes with the need for it, but never from under a player who has used it on this board.
    const isNeeded = camera.isCramped && !camera.isBorrowed;
    if (isNeeded !== wasNeeded && !isInUse) {
      bar.hidden = !isNeeded;
      wasNeeded = isNeeded;
    }
    for (const arrow of bar.querySelectorAll('.pan')) setUsable(arrow, camera.canPan);
  }
  board.on('viewed', follow);
  board.on('covered', follow);
  board.on('shown', () => {
    isInUse = false;
    follow();
  });
}
