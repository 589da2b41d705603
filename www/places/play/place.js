/** The player's own game. This is the one place that the first screen holds. */
import { load } from '../../download.js';
import { needsReferee } from '../../game/referee.js';
import { gameToResume } from '../../play/next-game.js';
import { hasPencilMarks } from '../../store/game.js';
import { placeOf } from '../../store/provenance.js';
import { settings, settingsEvents } from '../../store/settings.js';
import { guarded, notifyError, notifyErrorOnce } from '../../ui/notices.js';
import { whenWanted } from '../../widgets/when-wanted.js';
import { giveFeedback } from './feedback.js';
import { showPause } from './pause.js';
import { showResults } from './result.js';
import { gameSource } from './source.js';
import { showTip } from './tip.js';

/** @type {import('../../app.js').Place} Dailies and puzzles have places of their own. */
export async function openPlay(app, { signal }) {
  if (placeOf(app.session.provenance) === 'play') return app.router.goHome();
  const waiting = await gameToResume((game) => placeOf(game.provenance) === 'play');
  signal.throwIfAborted();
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
  const source = gameSource(app, life);
  function show() {
    dock.close();
    board.show(source);
  }
  function catchUp() {
    if (board.camera.holds(session.state)) board.refresh(null);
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

  /** @param {PointerEvent} event */
  const trace = (event) =>
    event.pointerType === 'mouse' &&
    app.paths.note(board.camera.pointAt(board.locate(event)), event.type !== 'pointermove');
  // Before the board hears of it, since the click may end the game.
  for (const type of /** @type {const} */ (['pointermove', 'pointerdown', 'pointerup'])) {
    board.element.addEventListener(type, trace, { signal: life, capture: true });
  }

  show();
  for (const attach of [showPause, followQueue, showResults, showTip, giveFeedback, fetchExtras]) attach(app, life);
  life.addEventListener('abort', () => {
    session.queue.cancel();
    leave();
    dock.close();
  });
}

/** @type {Part} Clicks that wait for the solver can be cancelled, and may come to nothing. */
function followQueue(app, life) {
  const { queue } = app.session;
  const offerAlternatives = guarded(async (/** @type {[number, number]} */ first) =>
    (await app.load(import('./no-board.js'))).offerAlternatives(app, first),
  );
  /** @type {(error: unknown, first?: [number, number]) => void} */
  function showOutcome(error, first) {
    if (first && Object(error).code === 'no-board-found') offerAlternatives(first);
    else if (error) notifyError(error);
  }
  queue.on('done', showOutcome, life);
  addEventListener('keydown', (event) => event.key === 'Escape' && queue.cancel(), { signal: life });
}

/** @typedef {(app: import('../../app.js').App, life: AbortSignal) => void} Part */

/** @type {[isWanted: (session: import('../../play/session.js').Session) => unknown, fetch: () => Promise<Part>][]} */
const EXTRAS = [
  [
    (session) => session.saved.startCell !== null || session.queue.isDealtBySearch || needsReferee(session),
    async () => (await load(import('./marks.js'))).markGame,
  ],
  [
    () => settings.dimNumbers || settings.markOverflagged || settings.autopilot,
    async () => (await load(import('./comforts.js'))).giveComforts,
  ],
  [
    ({ state, saved }) => state.puzzle || hasPencilMarks(saved),
    async () => (await load(import('./pencil/pencil.js'))).pencilOf,
  ],
  [({ state }) => state.puzzle, async () => (await load(import('../puzzles/play.js'))).accompanyPuzzles],
  [({ provenance }) => provenance.series, async () => (await load(import('../path/tint.js'))).tintByChapter],
  [() => settings.livePace, async () => (await load(import('./pace.js'))).showPace],
  [({ saved }) => saved.review, async () => (await load(import('../review/play-on.js'))).showPracticeBar],
  [({ saved }) => saved.ghost, async () => (await load(import('../race/bar.js'))).showRaceBar],
];

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} Each is fetched when a game first needs it, and then stays. */
function fetchExtras(app, life) {
  for (const [isWanted, fetchPart] of EXTRAS) {
    const add = async () => {
      const attach = await fetchPart();
      if (!life.aborted) attach(app, life);
    };
    const look = whenWanted(() => isWanted(app.session), add, notifyErrorOnce, life);
    settingsEvents.on('change', look, life);
    for (const event of /** @type {const} */ (['replaced', 'pencil'])) app.session.on(event, look, life);
    look();
  }
}
