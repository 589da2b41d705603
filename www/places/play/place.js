/** The player's own game. This is the one place that the first screen holds. */
import { gameToResume } from '../../play/next-game.js';
import { showDealing } from './dealing.js';
import { giveFeedback } from './feedback.js';
import { showPause } from './pause.js';
import { showResults } from './result.js';
import { gameSource } from './source.js';
import { showTip } from './tip.js';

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
  for (const attach of [showPause, showDealing, showResults, showTip, giveFeedback]) attach(app, life);
  life.addEventListener('abort', () => {
    session.dealer.cancel();
    leave();
    dock.close();
  });
}
