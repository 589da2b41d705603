/** What the page's buttons and keys do: whatever the board's source offers. */
import { commandFor, keyOf } from '../board/keys.js';
import { isOpened } from '../engine/core.js';
import { t } from '../language.js';
import { changeSettings } from '../store/settings.js';
import { byId, focusBoard } from '../ui/dom.js';
import { admitsPress, isEcho } from '../ui/gate.js';
import { guarded, nudge } from '../ui/notices.js';

/** @typedef {import('../app.js').App} App */

/** These also work from the dock and the pause screen. */
const WORK_BESIDE_BOARD = ['hint', 'odds', 'pause', 'newGame'];

/** @param {App} app */
export function wireCommands(app) {
  const { session, board } = app;

  function showFlagMode() {
    board.flagMode = session.flagMode;
    byId('flag-mode').setAttribute('aria-pressed', String(session.flagMode));
  }
  session.on('flagMode', showFlagMode);
  session.on('replaced', showFlagMode);
  showFlagMode();

  function flagMode() {
    if (!board.source.offers.play) return;
    session.flagMode = !session.flagMode;
    nudge(t(session.flagMode ? 'flag-mode.on' : 'flag-mode.off'));
  }

  function status() {
    const { state, caption, clock } = board.source;
    const cells = Math.max(0, state.tiles.length - caption.level.mines - state.tiles.filter(isOpened).length);
    nudge(t('said.status', { left: state.minesLeft, cells, seconds: Math.floor(clock.ms / 1000) }), 4000);
  }

  function switchNoGuess() {
    changeSettings({ noGuess: /** @type {HTMLInputElement} */ (byId('no-guess')).checked });
    // An untouched board takes the rule as it stands, flags and all.
    app.applyRules();
    if (session.isUndealt) app.router.goHome();
    else app.newGame();
  }

  const pause = () => board.source.offers.pause?.();
  const newGame = guarded(() => board.source.offers.restart?.());
  const hint = guarded(() => board.source.offers.hint?.());
  const odds = guarded(async () => (await app.load(import('../coach/odds.js'))).toggleOdds(board));
  const help = guarded(async () => (await app.load(import('./help.js'))).openKeyList());
  listenToPageKeys(app, { newGame, pause, flagMode, status, hint, odds, help });

  /** @type {Record<string, (click: MouseEvent) => unknown>} */
  const onBoard = {
    'new-game': newGame,
    pause,
    hint,
    'flag-mode': actOnTouch(byId('flag-mode'), flagMode),
    'no-guess': guarded(switchNoGuess),
  };
  for (const [id, command] of Object.entries(onBoard)) {
    byId(id).addEventListener('click', (event) => {
      command(event);
      // After a click with the pointer, the next key is meant for the board and not for this button.
      if (event.detail > 0) focusBoard();
    });
  }

  const dialogs = {
    level: async () => (await app.load(import('./level.js'))).openLevels(app),
    settings: async () => (await app.load(import('./settings.js'))).openSettings(),
    more: async () => (await app.load(import('./menu.js'))).openMenu(app),
  };
  for (const [id, open] of Object.entries(dialogs)) byId(id).addEventListener('click', guarded(open));
  byId('history').addEventListener('click', () => app.router.go('#progress'));
}

/**
 * A browser sends no click while another finger is down, and that finger may be about to open a mine. So the command
 * runs as the finger lands. Returns it as it should run on a click.
 * @param {HTMLElement} control
 * @param {() => void} command
 */
function actOnTouch(control, command) {
  let hasActed = false;
  control.addEventListener('pointerdown', (event) => {
    hasActed = event.pointerType === 'touch' && admitsPress(event);
    if (hasActed) command();
  });
  return (/** @type {MouseEvent} */ click) => (hasActed && isEcho(click)) || command();
}

/**
 * Letters work only while the board has the focus or nothing does, so they never disturb typing.
 * @param {App} app
 * @param {Partial<Record<import('../board/keys.js').Command, () => unknown>>} commands
 */
function listenToPageKeys({ board, dock }, commands) {
  board.element.addEventListener('keydown', ({ key }) => key === 'Escape' && dock.dismiss());
  document.addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isTyping = target.closest('dialog, select, textarea, [type=number]');
    if (event.defaultPrevented || event.altKey || event.metaKey || isTyping) return;
    const name = event.ctrlKey ? undefined : commandFor(event);
    const command = name && commands[name];
    if (!command) return target === document.body && board.pressKey(event);
    const isOnBoard = !board.element.inert && (board.grid.hasFocus || target === document.body);
    const isBeside = board.element.inert || target.closest('#dock');
    const worksHere = name === 'help' || (isBeside && WORK_BESIDE_BOARD.includes(name));
    // Off the board, Space and Enter belong to whichever button has the focus.
    if (!isOnBoard && !(worksHere && ![' ', 'enter'].includes(keyOf(event)))) return;
    event.preventDefault();
    if (!event.repeat) command();
  });
}
