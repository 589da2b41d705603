/** Fetches the tools that only some boards need. */
import { load } from '../download.js';
import { settings, settingsEvents } from '../store/settings.js';
import { notifyErrorOnce } from '../ui/notices.js';
import { whenWanted } from '../widgets/when-wanted.js';

/** @param {import('../app.js').App} app */
export function fetchBoardTools(app) {
  const { board } = app;
  const { camera } = board;
  const looks = [
    whenWanted(
      () => camera.isCramped,
      async () => (await load(import('./zoom-tools.js'))).addZoomTools(board),
      notifyErrorOnce,
    ),
    whenWanted(
      () => camera.shape !== 'square' || settings.lightsCounted,
      async () => (await load(import('./shape-tools.js'))).addShapeTools(app),
      notifyErrorOnce,
    ),
  ];
  for (const look of looks) {
    board.on('viewed', look);
    settingsEvents.on('change', look);
  }
}
