/** Passes the mouse to the engine's button rules, and clicks that have no coordinates to their cell. */
import { Mouse } from '../engine/core.js';
import { settings } from '../store/settings.js';

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
/** @type {[bit: number, down: import('../engine/core.js').MouseEventName, up: import('../engine/core.js').MouseEventName][]} */
const BUTTONS = [
  [LEFT, 'lc', 'lr'],
  [RIGHT, 'rc', 'rr'],
  [MIDDLE, 'mc', 'mr'],
];
/** A `click` this soon after a real release is that release's echo. */
const ECHO_MS = 600;

/** @param {import('./board.js').Board} board */
export function listenToMouse(board) {
  const { element, camera, renderer } = board;
  const mouse = new Mouse();
  let held = 0;
  /** With Ctrl, the left button is the right one from press to release, whatever Ctrl does meanwhile. */
  let leftIsRight = false;
  let releasedAt = Number.NEGATIVE_INFINITY;

  /** @type {(name: import('../engine/core.js').MouseEventName, cell: number | null) => void} */
  function send(name, cell) {
    const click = mouse.handle(name, cell, board.scene.game);
    if (click?.action === 'reveal' && click.cell !== null && board.flagMode) board.activate(click.cell, true);
    else if (click) board.scene.play(click);
  }

  /**
   * A second button brings no `pointerdown`, so every event is compared with the buttons of the last.
   * @param {PointerEvent} event
   */
  function track(event) {
    if (event.pointerType !== 'mouse') return;
    const { x, y } = board.locate(event);
    const cell = camera.detailed ? camera.cellAt(x, y) : null;
    if (event.type === 'pointerdown') {
      if (camera.cellAt(x, y) === null) return;
      if (cell === null) return board.look(() => camera.approach(x, y));
      leftIsRight = event.ctrlKey || event.metaKey;
      mouse.setLeftChords(settings.leftChords);
      element.setPointerCapture(event.pointerId);
      board.grid.focus(cell);
    } else if (held !== 0 && event.buttons === 0 && event.type !== 'pointerup') {
      // A menu swallowed the release.
      letGo();
    }
    board.pointed = cell;
    board.input = 'pointer';
    // A drag that began elsewhere is no press.
    const real = held === 0 && event.type !== 'pointerdown' ? 0 : event.buttons;
    const buttons = leftIsRight && real & LEFT ? (real & ~LEFT) | RIGHT : real;
    const changed = buttons ^ held;
    held = buttons;
    send('mv', cell);
    for (const [bit, down, up] of BUTTONS) if (changed & bit) send(buttons & bit ? down : up, cell);
    if (changed) releasedAt = event.timeStamp;
    renderer.setTouched(held ? mouse.pressed(board.scene.game) : [], held ? null : cell);
  }

  function letGo() {
    held = 0;
    board.pointed = null;
    mouse.reset();
    renderer.setTouched([]);
  }

  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup'])) {
    element.addEventListener(type, track);
  }
  for (const type of /** @type {const} */ (['pointerleave', 'pointercancel'])) {
    element.addEventListener(type, (event) => event.pointerType === 'mouse' && letGo());
  }
  addEventListener('blur', letGo);
  // The menu, the middle button's autoscroll and paste, and the browser's own choice of focus.
  for (const type of ['contextmenu', 'mousedown', 'auxclick']) {
    element.addEventListener(type, (event) => event.preventDefault());
  }
  element.addEventListener('click', (event) => {
    const cell = board.grid.cellOf(event.target);
    const isEcho = event.detail > 0 && (event.timeStamp - releasedAt < ECHO_MS || /touch|pen/.test(event.pointerType));
    if (cell !== null && !isEcho) board.activate(cell, board.flagMode);
  });
}
