/** What the buttons and keys do. Whatever the first screen does not need is fetched when it is asked for. */
import { listenToKeys } from '../board/keyboard.js';
import { t } from '../language.js';
import { byId, focusBoard } from '../ui/dom.js';
import { guarded, nudge } from '../ui/notices.js';

/** @param {import('../app.js').App} app */
export function wireCommands(app) {
  const { session, board } = app;

  function flagMode() {
    board.flagMode = !board.flagMode;
    board.renderer.restyle(undefined, board.flagMode);
    byId('flag-mode').setAttribute('aria-pressed', String(board.flagMode));
    nudge(t(board.flagMode ? 'flag-mode.on' : 'flag-mode.off'));
  }

  function pause() {
    if (!app.isHome) return;
    if (session.paused === 'no') session.pause('by-player');
    else session.resume();
  }

  function status() {
    const { width, height, mines } = session.options;
    const values = { left: session.state.minesLeft, cells: width * height - mines - session.state.opened };
    nudge(t('said.status', { ...values, seconds: Math.floor(session.timeMs() / 1000) }), 4000);
  }

  const newGame = guarded(() => app.newGame());
  const hint = guarded(async () => (await import('../coach/hint.js')).askForHint(app));
  const odds = guarded(async () => (await import('../coach/odds.js')).toggleOdds(app));
  const help = guarded(async () => (await import('./help.js')).openKeyList());
  listenToKeys(board, { newGame, pause, flagMode, status, hint, odds, help });
  board.element.addEventListener('keydown', ({ key }) => key === 'Escape' && app.dock.dismiss());

  const onBoard = { 'new-game': newGame, pause, hint, 'flag-mode': flagMode, 'no-guess': switchNoGuess };
  for (const [id, command] of Object.entries(onBoard)) {
    byId(id).addEventListener('click', (event) => {
      command();
      // After a click with the pointer, the next key is meant for the board and not for this button.
      if (event.detail > 0) focusBoard();
    });
  }

  function switchNoGuess() {
    const control = /** @type {HTMLInputElement} */ (byId('no-guess'));
    guarded(() => app.newGame(undefined, control.checked))();
    control.checked = session.noGuess;
  }

  const dialogs = {
    level: async () => (await import('./level.js')).openLevels(app),
    history: async () => (await import('../history/panel.js')).openHistory(app),
    settings: async () => (await import('./settings.js')).openSettings(app),
    more: async () => (await import('./menu.js')).openMenu(app),
  };
  for (const [id, open] of Object.entries(dialogs)) byId(id).addEventListener('click', oneAtATime(guarded(open)));
}

/**
 * A double click on a slow connection would otherwise open two dialogs.
 * @param {() => Promise<void>} open
 */
function oneAtATime(open) {
  let isOpening = false;
  return async () => {
    if (isOpening) return;
    isOpening = true;
    await open();
    isOpening = false;
  };
}
