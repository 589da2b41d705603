import { App } from './app.js';
import { listenToMouse } from './board/mouse.js';
import { listenToTouch } from './board/touch.js';
import { listenToZoom } from './board/zoom.js';
import { loadCore } from './engine/core.js';
import { keepOffline } from './offline/register.js';
import { followLanguage, followTheme } from './panels/appearance.js';
import { wireCommands } from './panels/commands.js';
import { showDealing } from './panels/dealing.js';
import { giveFeedback, reportStorageTrouble, showStartFailure } from './panels/feedback.js';
import { showHeader } from './panels/header.js';
import { listenForImports } from './panels/imports.js';
import { showPause } from './panels/pause.js';
import { showResults } from './panels/result.js';
import { showTip } from './panels/tip.js';
import { followSettings } from './store/settings.js';
import { byId } from './ui/dom.js';

async function start() {
  document.documentElement.dataset.started = 'yes';
  const tellStorageTrouble = reportStorageTrouble();
  followSettings();
  await followLanguage();
  await loadCore();
  const app = new App();
  for (const attach of [followTheme, listenToMouse, listenToTouch, listenToZoom]) attach(app.board);
  for (const attach of [showHeader, showPause, showDealing, showResults, showTip]) attach(app);
  for (const attach of [giveFeedback, wireCommands, listenForImports, keepOffline]) attach(app);
  tellStorageTrouble();
  byId('app').classList.add('ready');
}

start().catch(showStartFailure);
