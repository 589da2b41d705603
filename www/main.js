import { App } from './app.js';
import { load } from './download.js';
import { loadCore } from './engine/core.js';
import { keepOffline } from './offline/register.js';
import { fetchBoardTools } from './panels/board-tools.js';
import { tellGameChanges } from './panels/game-changes.js';
import { guardGames } from './panels/guard-games.js';
import { showHeader } from './panels/header.js';
import { listenForImports } from './panels/imports.js';
import { fitLayout } from './panels/layout.js';
import { wireCommands } from './panels/page-commands.js';
import { followTheme } from './panels/page-theme.js';
import { showPlaces } from './panels/places.js';
import { showStartFailure } from './panels/start-failure.js';
import { followLanguage } from './panels/translation.js';
import { openPlay, showGame } from './places/play/place.js';
import { warmUp } from './places/play/warm-up.js';
import { gameOfVisit } from './play/next-game.js';
import { connect } from './store/database.js';
import { followSettings } from './store/settings.js';
import { unlessSlow } from './trouble.js';
import { showTroubles } from './ui/notices.js';
import { byId, focusBoard, gate } from './ui/page.js';

/** @param {string} address */
const fetchPlace = async (address) =>
  address === '#play' ? openPlay : (await load(import('./places/routes.js'))).findPlace(address)?.();

async function start() {
  document.documentElement.dataset.started = 'yes';
  document.documentElement.toggleAttribute('data-framed', parent !== window);
  followSettings();
  connect();
  const words = followLanguage();
  // A failure is told in words, so it waits for them.
  await Promise.all([words, loadCore().finally(() => words)]);
  const app = new App(await gameOfVisit(), fetchPlace, showGame);
  Object.assign(window, { minesweeper: { save: () => app.session.saved.save, game: () => app.session.saved } });
  const theme = followTheme(app.board);
  for (const show of [fitLayout, fetchBoardTools, showHeader, showPlaces]) show(app);
  for (const attach of [tellGameChanges, guardGames, wireCommands, listenForImports]) attach(app);
  showTroubles();
  // Or the last game would flash up before the place that the address names.
  await unlessSlow(Promise.all([app.start().then(() => app.board.arrival), theme]));
  byId('app').classList.add('ready');
  gate.open();
  if (!byId('page').hidden) byId('page').focus({ preventScroll: true });
  else if (document.activeElement === document.body && app.board.element.inert) focusBoard();
  else if (app.dock.wantedFocus) app.dock.focus(app.dock.wantedFocus);
  keepOffline(app);
  warmUp(app.board);
}

start().catch(showStartFailure);
