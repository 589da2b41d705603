/** Passes the mouse to the engine's button rules, and clicks that have no coordinates to their cell. */
import { isOpened, Mouse } from '../engine/core.js';

/** @typedef {import('../engine/core.js').MouseEventName} EventName */

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
/** @type {[bit: number, down: EventName, up: EventName][]} */
const BUTTONS = [
  [LEFT, 'lc', 'lr'],
  [RIGHT, 'rc', 'rr'],
  [MIDDLE, 'mc', 'mr'],
];

/** @param {import('./board.js').Board} board */
export function listenToMouse(board) {
  const { element, camera, renderer } = board;
  const { controls, gate, until: signal } = board.host;
  const mouse = new Mouse();
  signal?.addEventListener('abort', () => mouse.free());
  mouse.setMiddleSpendsLeft(true);
  let held = 0;
  let pressedAt = 0;
  /** With Ctrl, the left button is the right one from press to release, whatever Ctrl does meanwhile. */
  let leftIsRight = false;
  /** In Flag mode, the buttons change places for a press that begins on a covered cell. Numbers chord as ever. */
  let isSwapped = false;

  const underMouse = () =>
    /** @type {import('../engine/core.js').Game} */ (board.source.underMouse ?? board.source.model);

  /** @type {(name: EventName, cell: number | null) => void} */
  function send(name, cell) {
    const click = mouse.handle(name, cell, underMouse());
    const isLeftInFlagMode = click?.action === 'reveal' && board.flagMode && !isSwapped;
    if (isLeftInFlagMode && click.cell !== null) board.activate(click.cell, true);
    else if (click) board.play(click);
  }

  /** @param {number | null} cell */
  function showPointer(cell) {
    const { offers } = board.source;
    if (!offers.play || !held) return renderer.setTouched([], offers.play ? cell : null);
    renderer.setTouched(mouse.pressed(underMouse()));
  }

  /**
   * A second button brings no `pointerdown`, so every event is compared with the buttons of the last.
   * @param {PointerEvent} event
   */
  function track(event) {
    if (event.pointerType !== 'mouse') return;
    board.pointer = { clientX: event.clientX, clientY: event.clientY };
    board.input = 'pointer';
    const cell = board.pointed;
    if (event.type === 'pointerdown') {
      const { x, y } = board.locate(event);
      if (!gate.admitsPress(event) || camera.cellAt(x, y) === null) return;
      if (cell === null) return board.look(() => camera.approach(x, y));
      leftIsRight = event.ctrlKey || event.metaKey;
      isSwapped = board.flagMode && !isOpened(board.source.state.tiles[cell]);
      pressedAt = event.timeStamp;
      mouse.setLeftChords(controls.leftChords);
      element.setPointerCapture(event.pointerId);
      board.grid.focus(cell);
    } else if (held !== 0) {
      const wasSwallowed = event.buttons === 0 && event.type !== 'pointerup';
      // A menu took the release, or the board is no longer the one that was pressed.
      if (wasSwallowed || !gate.hasHeldStill(event, pressedAt)) letGo();
    }
    // A drag that began elsewhere is no press.
    const real = held === 0 && event.type !== 'pointerdown' ? 0 : event.buttons;
    const meant = leftIsRight && real & LEFT ? (real & ~LEFT) | RIGHT : real;
    const buttons = isSwapped ? (meant & MIDDLE) | (meant & LEFT && RIGHT) | (meant & RIGHT && LEFT) : meant;
    const changed = buttons ^ held;
    held = buttons;
    send('mv', cell);
    for (const [bit, down, up] of BUTTONS) if (changed & bit) send(buttons & bit ? down : up, cell);
    showPointer(cell);
  }

  function letGo() {
    held = 0;
    mouse.reset();
    renderer.setTouched([]);
  }

  function leave() {
    board.pointer = null;
    letGo();
  }

  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup'])) {
    element.addEventListener(type, track, { signal });
  }
  for (const type of /** @type {const} */ (['pointerleave', 'pointercancel'])) {
    element.addEventListener(type, (event) => event.pointerType === 'mouse' && leave(), { signal });
  }
  addEventListener('blur', leave, { signal });
  board.on('shown', letGo);
  board.on('grabbed', letGo);
  board.on(
    'viewed',
    () => {
      if (!board.pointer) return;
      // The cells have moved under a mouse that has not.
      const cell = board.pointed;
      if (held) send('mv', cell);
      showPointer(cell);
    },
    signal,
  );
  // The menu, the middle button's autoscroll and paste, and the browser's own choice of focus.
  for (const type of ['contextmenu', 'mousedown', 'auxclick']) {
    element.addEventListener(type, (event) => event.preventDefault());
  }
  element.addEventListener('click', (event) => {
    const cell = board.grid.cellOf(event.target);
    const isOfFinger = event.detail > 0 && /touch|pen/.test(event.pointerType);
    if (cell !== null && !gate.isEcho(event) && !isOfFinger) board.activate(cell, board.flagMode);
  });
}
