/** Play by keyboard. Letters work only while the board has the focus or nothing does, so they never disturb typing. */
import { t } from '../language.js';
import { settings } from '../store/settings.js';
import { announce, nudge } from '../ui/notices.js';
import { clamp } from './camera.js';
import { commandFor, keyOf } from './keys.js';
import { describeSurroundings } from './speech.js';
import { ZOOM_STEP } from './zoom.js';

const PAGE_ROWS = 10;
const READING_MS = 4000;
/** These also work from the dock and the pause screen. */
const WORK_BESIDE_BOARD = ['hint', 'odds', 'pause', 'newGame'];

/**
 * @param {import('./board.js').Board} board
 * @param {Record<'status' | 'hint' | 'odds' | 'flagMode' | 'newGame' | 'pause' | 'help', () => unknown>} commands
 */
export function listenToKeys(board, commands) {
  const { camera, grid } = board;

  function showCursor() {
    board.pointed = null;
    board.input = 'keys';
  }

  /** @param {number} cell */
  function goTo(cell) {
    showCursor();
    board.moveCursor(cell);
    grid.focus();
  }

  /** @type {(across: number, down: number) => () => void} */
  const step = (across, down) => () => {
    const [column, row] = camera.placeOf(grid.cursor);
    goTo(camera.cellOf(clamp(column + across, 0, camera.columns - 1), clamp(row + down, 0, camera.rows - 1)));
  };

  function target() {
    if (settings.keysAtPointer && board.pointed !== null) return board.pointed;
    goTo(grid.cursor);
    return grid.cursor;
  }

  /** @param {number} cell */
  const describe = (cell) =>
    describeSurroundings(camera, board.scene.state.tiles, cell, board.scene.game.neighbours(cell));

  /** @param {boolean} backwards */
  function jump(backwards) {
    const cell = board.scene.game.nextUnresolved(grid.cursor, backwards);
    if (cell === undefined) return nudge(t('nudge.no-unresolved'));
    goTo(cell);
    announce(describe(cell));
  }

  /** @type {Record<import('./keys.js').Command, (event: KeyboardEvent) => unknown>} */
  const actions = {
    ...commands,
    up: step(0, -1),
    down: step(0, 1),
    left: step(-1, 0),
    right: step(1, 0),
    open: () => board.activate(target(), board.flagMode),
    flag: () => board.scene.play({ action: 'flag', cell: target() }),
    read: () => nudge(describe(target()), READING_MS),
    next: (event) => jump(event.shiftKey),
    zoomIn: () => board.look(() => camera.zoom(ZOOM_STEP)),
    zoomOut: () => board.look(() => camera.zoom(1 / ZOOM_STEP)),
    fit: () => board.look(() => camera.fit()),
  };
  const mayRepeat = ['up', 'down', 'left', 'right', 'next', 'zoomIn', 'zoomOut'];

  /** @param {KeyboardEvent} event */
  function leap(event) {
    const [far, down] = [camera.columns, event.ctrlKey ? camera.rows : 0];
    const leaps = {
      home: step(-far, -down),
      end: step(far, down),
      pageup: step(0, -PAGE_ROWS),
      pagedown: step(0, PAGE_ROWS),
    };
    return /** @type {Record<string, (() => void) | undefined>} */ (leaps)[keyOf(event)];
  }

  document.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') showCursor();
    const isElsewhere =
      event.target instanceof Element && event.target.closest('dialog, select, textarea, [type=number]');
    if (event.defaultPrevented || event.altKey || event.metaKey || isElsewhere) return;
    const command = event.ctrlKey ? undefined : commandFor(event);
    const isOnBoard = !board.element.inert && (grid.hasFocus || event.target === document.body);
    // Off the board, Space and Enter belong to whichever button has the focus.
    const isBeside = board.element.inert || (event.target instanceof Element && event.target.closest('#dock'));
    const worksAnywhere = command === 'help' || (isBeside && WORK_BESIDE_BOARD.includes(String(command)));
    const action = command ? actions[command] : leap(event);
    if (!action || !(isOnBoard || (worksAnywhere && ![' ', 'enter'].includes(keyOf(event))))) return;
    event.preventDefault();
    if (!event.repeat || !command || mayRepeat.includes(command)) action(event);
  });
}
