import { App } from './app.js';
import { loadCore } from './engine/core.js';
import { keepOffline } from './offline/register.js';
import { wireCommands } from './panels/commands.js';
import { showFace } from './panels/face.js';
import { tellGameChanges } from './panels/game-changes.js';
import { showHeader } from './panels/header.js';
import { listenForImports } from './panels/imports.js';
import { fitLayout } from './panels/layout.js';
import { showPlaces } from './panels/places.js';
import { showStartFailure } from './panels/start-failure.js';
import { followTheme } from './panels/theme.js';
import { followLanguage } from './panels/translation.js';
import { showGame } from './places/play/place.js';
import { warmUp } from './places/play/warm-up.js';
import { findPlace } from './places/routes.js';
import { fetchCheckpoints } from './store/long-saves.js';
import { followSettings } from './store/settings.js';
import { storedTexts } from './store/storage.js';
import { unlessSlow } from './trouble.js';
import { byId, focusBoard } from './ui/dom.js';
import { openGate } from './ui/gate.js';
import { showTroubles } from './ui/notices.js';

/** A database that another tab holds must not keep the page from starting. */
const LONG_GAMES_MS = 8000;

async function start() {
  document.documentElement.dataset.started = 'yes';
  document.documentElement.toggleAttribute('data-framed', parent !== window);
  followSettings();
  const words = followLanguage();
  // A failure is told in words, so it waits for them.
  await Promise.all([words, loadCore().finally(() => words)]);
  await unlessSlow(fetchCheckpoints(storedTexts()), LONG_GAMES_MS);
  const app = new App(findPlace, showGame);
  followTheme(app.board);
  for (const show of [fitLayout, showHeader, showFace, showPlaces]) show(app);
  for (const attach of [tellGameChanges, wireCommands, listenForImports]) attach(app);
  showTroubles();
  // Or the last game would flash up before the place that the address names.
  await unlessSlow(app.router.start());
  byId('app').classList.add('ready');
  openGate();
  if (document.activeElement === document.body && app.board.element.inert) focusBoard();
  else if (app.dock.wantedFocus) app.dock.focus(app.dock.wantedFocus);
  keepOffline(app);
  warmUp(app.board);
}

start().catch(showStartFailure);
