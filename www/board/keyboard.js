/** The keys that move over a board, read it and play it. */
import { clamp, ZOOM_STEP } from './camera.js';
import { commandFor, keyOf } from './keys.js';
import { contains } from './tiling.js';

const PAGE_ROWS = 10;
const READING_MS = 4000;
const MAY_REPEAT = ['up', 'down', 'left', 'right', 'next', 'zoomIn', 'zoomOut'];

/**
 * Returns the listener, for keys that are meant for the board though it has no focus.
 * @param {import('./board.js').Board} board
 */
export function listenToKeys(board) {
  const { camera, grid, host } = board;
  const { controls, gate, guarded, load, announce, nudge } = host;

  function showCursor() {
    board.pointer = null;
    board.input = 'keys';
  }

  /** @param {number} cell */
  function goTo(cell) {
    showCursor();
    board.moveCursor(cell);
    grid.focus();
  }

  /** @type {(across: number, down: number) => () => void} Along a row or a column, as far as the edge. */
  const leapBy = (across, down) => () => {
    const [[column, row], { left, top, right, bottom }] = [camera.slotOf(grid.cursor), camera.slots()];
    goTo(camera.cellOf(clamp(column + across, left, right - 1), clamp(row + down, top, bottom - 1)));
  };

  /** @type {typeof leapBy} A step into the rim rolls the board, so that the cursor never jumps across the screen. */
  const step = (across, down) => () => {
    const [[column, row], slots] = [camera.slotOf(grid.cursor), camera.slots()];
    if (camera.geometry.rim && !contains(slots, [column + across, row + down]))
      camera.first = [slots.left + across, slots.top + down];
    leapBy(across, down)();
  };

  function target() {
    const { pointed } = board;
    if (controls.keysAtPointer && pointed !== null) return pointed;
    goTo(grid.cursor);
    return grid.cursor;
  }

  /** The words come with a script, and must not be said after a later key has had its say. */
  let presses = 0;

  const describe = guarded(async (/** @type {number} */ cell, /** @type {(words: string) => void} */ say) => {
    const [{ tiles }, neighbours] = [board.source.state, board.source.model.neighbours(cell)];
    const asked = presses;
    const { describeSurroundings } = await load(import('./surroundings.js'));
    if (asked === presses) say(describeSurroundings(board, tiles, cell, neighbours));
  });

  /** @param {boolean} backwards */
  function jump(backwards) {
    const cell = board.source.model.nextUnresolved(grid.cursor, backwards);
    if (cell === undefined) return nudge(board.words.t('nudge.no-unresolved'));
    goTo(cell);
    describe(cell, announce);
  }

  /** @type {Partial<Record<import('./keys.js').Command, (event: KeyboardEvent) => unknown>>} */
  const actions = {
    up: step(0, -1),
    down: step(0, 1),
    left: step(-1, 0),
    right: step(1, 0),
    open: (event) => gate.admitsKey(event) && board.activate(target(), board.flagMode),
    flag: () => board.play({ action: 'flag', cell: target() }),
    supposeMine: () => board.source.offers.pencil?.({ mark: 'mines', cell: target() }),
    supposeSafe: () => board.source.offers.pencil?.({ mark: 'safe', cell: target() }),
    outlineGroup: () => board.source.offers.pencil?.({ mark: 'group', cell: target() }),
    clearPencil: () => board.source.offers.pencil?.('clear'),
    undo: () => board.source.offers.undo?.(),
    read: () => describe(target(), (words) => nudge(words, READING_MS)),
    next: (event) => jump(event.shiftKey),
    zoomIn: () => board.look(() => camera.zoom(ZOOM_STEP)),
    zoomOut: () => board.look(() => camera.zoom(1 / ZOOM_STEP)),
    fit: () => board.look(() => camera.fit()),
  };

  /** @param {KeyboardEvent} event */
  function leap(event) {
    const [far, down] = [camera.columns, event.ctrlKey ? camera.rows : 0];
    const leaps = {
      home: leapBy(-far, -down),
      end: leapBy(far, down),
      pageup: leapBy(0, -PAGE_ROWS),
      pagedown: leapBy(0, PAGE_ROWS),
    };
    return /** @type {Record<string, (() => void) | undefined>} */ (leaps)[keyOf(event)];
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.defaultPrevented || event.altKey || event.metaKey || board.element.inert) return;
    const command = event.ctrlKey ? undefined : commandFor(event, controls);
    const action = command ? actions[command] : leap(event);
    if (!action) return;
    presses++;
    event.preventDefault();
    if (!event.repeat || !command || MAY_REPEAT.includes(command)) action(event);
  }

  board.element.addEventListener('keydown', press);
  // Of a Tab that comes from outside the root, only the release is heard.
  for (const type of ['keydown', 'keyup'])
    host.root.addEventListener(type, (event) => Object(event).key === 'Tab' && showCursor(), { signal: host.until });
  return press;
}
