/** The buttons and keys that only the page has. */
import { wireFrame } from '../frame/commands.js';
import { levelsIn } from '../game/levels.js';
import { nextLevel } from '../play/next-game.js';
import { guarded } from '../ui/notices.js';
import { byId, focusBoard } from '../ui/page.js';
import { wireFlagMode } from './flag-mode.js';

/** @param {import('../app.js').App} app */
export function wireCommands(app) {
  const { board, dock, router } = app;
  const flagMode = wireFlagMode(app);
  const odds = guarded(async () => (await app.load(import('../places/common/odds.js'))).toggleOdds(board));
  const help = guarded(async () => (await app.load(import('./how-to-play.js'))).openKeyList(board));
  const [beginner, intermediate, expert] = ['beginner', 'intermediate', 'expert'].map((key) =>
    guarded(() => {
      focusBoard();
      app.newGame(levelsIn(nextLevel().shape)[key]);
    }),
  );
  const pressKey = wireFrame(board, { flagMode, odds, help, beginner, intermediate, expert }, focusBoard);

  // Dialogs and pages keep their keys.
  document.addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.defaultPrevented || event.altKey || event.metaKey || target.closest('dialog') || !target.isConnected)
      return;
    const isOnPage = !byId('page').hidden;
    if (event.key === 'Escape') return isOnPage ? router.goHome({ isClosing: true }) : dock.escape();
    if (!isOnPage) pressKey(event, target);
  });

  const chooseLevel = async () => (await app.load(import('./level-picker.js'))).openLevels(app);
  const dialogs = {
    level: () => (board.source.offers.choose ?? chooseLevel)(),
    settings: async () => (await app.load(import('./settings.js'))).openSettings(),
    more: async () => (await app.load(import('./menu.js'))).openMenu(app, flagMode),
  };
  for (const [id, open] of Object.entries(dialogs)) byId(id).addEventListener('click', guarded(open));
}
