/** The bar of places, which shows where the player is, and whether today's daily waits. */

import { today } from '../game/days.js';
import { pageWords, t } from '../language.js';
import { storeEvents } from '../store/events.js';
import { dailyGames } from '../store/games.js';
import { byId, focusBoard } from '../ui/page.js';

/** A timer stands still while the device sleeps, and knows nothing of a change of time zone. */
const LONGEST_WAIT_MS = 60_000;

/** @type {Record<string, [address: string, within: RegExp]>} By button: where it leads, and the addresses that it stands for. */
const PLACES = {
  'to-play': ['#play', /^$/],
  'to-daily': ['#calendar', /^#(calendar|daily)/],
  'to-puzzles': ['#puzzle-levels', /^#puzzle/],
  'to-learn': ['#learn', /^#(learn|lesson|drill|sprint|mistakes)/],
  history: ['#progress', /^#progress/],
};

/** @param {import('../app.js').App} app */
export function showPlaces(app) {
  const { router, board } = app;
  for (const [id, [address, within]] of Object.entries(PLACES)) {
    byId(id).addEventListener('click', (event) => {
      router.go(address, 'afresh');
      if (event.detail > 0) focusBoard();
    });
    board.on('shown', () => byId(id).setAttribute('aria-current', within.test(router.address) ? 'page' : 'false'));
  }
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
  pageWords.on('translated', show);
  document.addEventListener('visibilitychange', show);
  show();
}
