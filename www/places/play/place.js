/** The player's own game. This is the one place that the first screen holds. */
import { load } from '../../download.js';
import { gameToResume } from '../../play/next-game.js';
import { settings, settingsEvents } from '../../store/settings.js';
import { notifyErrorOnce } from '../../ui/notices.js';
import { giveFeedback } from './feedback.js';
import { showPause } from './pause.js';
import { showResults } from './result.js';
import { gameSource } from './source.js';
import { showTip } from './tip.js';
import { showWaiting } from './waiting.js';

/** @type {import('../../app.js').Place} The daily board has a place of its own. */
export function openPlay(app) {
  if (!app.session.provenance.day) return app.router.goHome();
  const waiting = gameToResume((game) => !game.provenance.day);
  if (waiting) app.play(waiting);
  else app.newGame();
}

/**
 * Puts the game on the board, with all that belongs around it, until another place takes the board.
 * @param {import('../../app.js').App} app
 * @param {AbortSignal} life
 */
export function showGame(app, life) {
  const { session, board, dock } = app;
  const source = gameSource(app);
  function show() {
    dock.close();
    board.show(source);
  }
  function catchUp() {
    const isSameSize = session.state.width === board.camera.width && session.state.height === board.camera.height;
    if (isSameSize) board.refresh(null);
    else show();
  }
  session.on('replaced', show, life);
  session.on('moved', ({ cell }) => board.refresh(cell), life);
  session.on('caughtUp', catchUp, life);

  const followVisibility = () => {
    session.isAway = document.hidden;
  };
  const leave = () => {
    session.isAway = true;
  };
  document.addEventListener('visibilitychange', followVisibility, { signal: life });
  addEventListener('pageshow', followVisibility, { signal: life });
  addEventListener('pagehide', leave, { signal: life });
  followVisibility();

  show();
  for (const attach of [showPause, showWaiting, showResults, showTip, giveFeedback, fetchComforts]) attach(app, life);
  life.addEventListener('abort', () => {
    session.queue.cancel();
    leave();
    dock.close();
  });
}

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} Once one of them is switched on. */
function fetchComforts(app, life) {
  let isFetched = false;
  async function fetchIfWanted() {
    if (isFetched || !(settings.dimNumbers || settings.markOverflagged || settings.autopilot)) return;
    isFetched = true;
    try {
      const { giveComforts } = await load(import('./comforts.js'));
      if (!life.aborted) giveComforts(app, life);
    } catch (error) {
      isFetched = false;
      notifyErrorOnce(error);
    }
  }
  settingsEvents.on('change', fetchIfWanted, life);
  fetchIfWanted();
}
