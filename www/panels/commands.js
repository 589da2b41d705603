/** What the page's buttons and keys do: whatever the board's source offers. */
import { commandFor } from '../board/keys.js';
import { isOpened } from '../engine/core.js';
import { commaList } from '../format.js';
import { t } from '../language.js';
import { levelsIn } from '../play/levels.js';
import { nextLevel } from '../play/next-game.js';
import { byId, focusBoard } from '../ui/dom.js';
import { guarded, nudge } from '../ui/notices.js';
import { actOnTouch, wireFlagMode } from './flag-mode.js';

/** @typedef {import('../app.js').App} App */

const STARTS_A_GAME = ['newGame', 'beginner', 'intermediate', 'expert'];

/** @param {App} app */
export function wireCommands(app) {
  const { board } = app;
  const flagMode = wireFlagMode(app);

  function sayStatus() {
    const { state, caption, clock, status } = board.source;
    const cells = Math.max(0, state.tiles.length - caption.level.mines - state.tiles.filter(isOpened).length);
    const time = !clock.isHidden && t('said.seconds', { n: Math.floor(clock.ms / 1000) });
    nudge(status ?? commaList(t('said.status', { left: Number(state.minesLeft), cells }), time), 4000);
  }

  const pause = () => board.source.offers.pause?.();
  const newGame = guarded(() => board.source.offers.restart?.());
  const hint = guarded(() => board.source.offers.hint?.());
  const odds = guarded(async () => (await app.load(import('../coach/odds.js'))).toggleOdds(board));
  const help = guarded(async () => (await app.load(import('./how-to-play.js'))).openKeyList());
  const [beginner, intermediate, expert] = STARTS_A_GAME.slice(1).map((key) =>
    guarded(() => app.newGame(levelsIn(nextLevel().shape)[key])),
  );
  listenToPageKeys(app, {
    newGame,
    pause,
    flagMode,
    status: sayStatus,
    hint,
    odds,
    help,
    beginner,
    intermediate,
    expert,
  });

  /** @type {Record<string, (click: MouseEvent) => unknown>} */
  const onBoard = {
    // A double click would skip two puzzles, and take away the offer to go back to the first.
    'new-game': (click) => click.detail < 2 && newGame(),
    pause,
    hint,
    'flag-mode': actOnTouch(byId('flag-mode'), flagMode),
  };
  for (const [id, command] of Object.entries(onBoard)) {
    byId(id).addEventListener('click', (event) => {
      command(event);
      // After a click with the pointer, the next key is meant for the board and not for this button.
      if (event.detail > 0) focusBoard();
    });
  }

  const chooseLevel = async () => (await app.load(import('./level.js'))).openLevels(app);
  const dialogs = {
    level: () => (board.source.offers.choose ?? chooseLevel)(),
    settings: async () => (await app.load(import('./settings.js'))).openSettings(),
    more: async () => (await app.load(import('./menu.js'))).openMenu(app, flagMode),
  };
  for (const [id, open] of Object.entries(dialogs)) byId(id).addEventListener('click', guarded(open));
}

/**
 * Keys work wherever the focus is, outside dialogs and pages. A control keeps only the keys that work it.
 * @param {App} app
 * @param {Partial<Record<import('../board/keys.js').Command, () => unknown>>} commands
 */
function listenToPageKeys({ board, dock, router }, commands) {
  document.addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || event.altKey || event.metaKey || target.closest('dialog') || !target.isConnected)
      return;
    const isOnPage = !byId('page').hidden;
    if (event.key === 'Escape') return isOnPage ? router.goHome({ isClosing: true }) : dock.escape();
    const isPress = [' ', 'Enter'].includes(event.key) && target.matches('button, input, select, summary');
    const isScroll = /^(Arrow|Page|Home|End)/.test(event.key) && target.closest('[type=range], select, #sheet');
    if (isOnPage || isPress || isScroll) return;
    const name = event.ctrlKey ? undefined : commandFor(event);
    const command = name && commands[name];
    if (!command) return board.pressKey(event);
    event.preventDefault();
    if (event.repeat) return;
    // Or the next Enter would press whichever button had the focus.
    if (STARTS_A_GAME.includes(name)) focusBoard();
    command();
  });
}
