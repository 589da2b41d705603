/** The bar of places, which shows where the player is, and whether today's daily waits. */
import { languageEvents, t } from '../language.js';
import { today } from '../store/days.js';
import { storeEvents } from '../store/events.js';
import { dailyGames } from '../store/games.js';
import { placeOf } from '../store/provenance.js';
import { byId, focusBoard } from '../ui/dom.js';

/** A timer stands still while the device sleeps, and knows nothing of a change of time zone. */
const LONGEST_WAIT_MS = 60_000;

/** @param {import('../app.js').App} app */
export function showPlaces(app) {
  const { router, board, dock, session } = app;
  for (const place of ['play', 'daily', 'puzzles']) {
    const control = byId(`to-${place}`);
    control.addEventListener('click', (event) => {
      router.go(`#${place}`, { isFromBar: true });
      if (event.detail > 0) focusBoard();
    });
    board.on('shown', () => {
      const isHere = board.source.model === session.game && placeOf(session.provenance) === place;
      control.setAttribute('aria-current', isHere ? 'page' : 'false');
    });
  }
  byId('to-learn').addEventListener('click', () => router.go('#learn'));
  board.on('shown', () => byId('to-learn').setAttribute('aria-current', dock.name === 'exercise' ? 'page' : 'false'));
  byId('history').addEventListener('click', () => router.go('#progress'));
  followDay(app);
}

/** @param {import('../app.js').App} app */
function followDay({ router, session }) {
  let [day, timer] = [today(), 0];
  async function show() {
    // `#daily` names another board after midnight.
    if (day !== today() && session.provenance.day) router.refreshAddress();
    day = today();
    clearTimeout(timer);
    timer = window.setTimeout(show, Math.min(LONGEST_WAIT_MS, new Date().setHours(24, 0, 0, 0) - Date.now()));
    const isCleared = (await dailyGames(day)).some(
      ({ status, measures, provenance }) => status === 'ended' && measures?.won && !provenance.isOffDay,
    );
    byId('to-daily').toggleAttribute('data-waiting', !isCleared);
    byId('to-daily').title = isCleared ? '' : t('daily.waiting');
  }
  storeEvents.on('history', show);
  languageEvents.on('translated', show);
  document.addEventListener('visibilitychange', show);
  show();
}
