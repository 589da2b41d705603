/** The calendar: each day's results, the streaks, and the way to any day's board and puzzle. */
import { commaList } from '../../format.js';
import { explainError, languageEvents, wordsFrom } from '../../language.js';
import { retryOf } from '../../play/next-game.js';
import { outcomeInWords } from '../../share/daily-result.js';
import { attemptsAtHand, endedAttempts } from '../../store/dailies.js';
import { attemptsAt, countsForStreak, firstClear, streaksOf } from '../../store/day-results.js';
import { today } from '../../store/days.js';
import { forgetGame } from '../../store/games.js';
import { historyEvents } from '../../store/history.js';
import { openDialog } from '../../ui/dialog.js';
import { button, el, icon } from '../../ui/dom.js';
import { guarded } from '../../ui/notices.js';
import { dailyPuzzle } from './board.js';
import { dayInWords, showMonth } from './month.js';
import { attemptUnderWay } from './place.js';

const t = wordsFrom('play');

/** @typedef {import('../../store/entries.js').Entry} Entry */

const KINDS = /** @type {const} */ (['daily', 'daily-puzzle']);
const SYMBOLS = { daily: 'grid', 'daily-puzzle': 'puzzle' };

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openCalendar(app, visit) {
  const { day: played } = app.session.provenance;
  let chosen = played && played < today() ? played : today();
  let attempts = await attemptsAtHand();
  let trouble = '';
  const dialog = app.showAsPlace(visit, () => openDialog(t('calendar')));

  /** @type {(day: string, kind: (typeof KINDS)[number]) => string} */
  const nameOf = (day, kind) =>
    kind === 'daily' ? t('daily.board') : t('puzzle.of-tier', { n: dailyPuzzle(day).tier });

  /** @param {string} day */
  function describe(day) {
    const tried = KINDS.filter((kind) => attemptsAt(attempts, day, kind).length > 0);
    const isCleared = (/** @type {string} */ kind) => Boolean(firstClear(attemptsAt(attempts, day, kind)));
    const isCounted = attempts.some((attempt) => attempt.day === day && countsForStreak(attempt));
    const results = tried.map((kind) =>
      t(isCleared(kind) ? 'calendar.cleared' : 'calendar.tried', { what: nameOf(day, kind) }),
    );
    return {
      signs: tried.map((kind) => icon(isCleared(kind) ? SYMBOLS[kind] : 'close')),
      words: commaList(...results, isCounted && t('calendar.counted')),
      isCounted,
    };
  }

  /** @param {import('../../store/saved-game.js').SavedGame} attempt */
  function startAgain(attempt) {
    const givesUp = attempt.id === app.session.id;
    if (!givesUp) forgetGame(attempt);
    app.play(retryOf(attempt), { givesUp });
  }

  /** @param {(typeof KINDS)[number]} kind */
  function row(kind) {
    const [ended, underWay] = [attemptsAt(attempts, chosen, kind), attemptUnderWay(chosen, kind)];
    const result = firstClear(ended) ?? (underWay ? undefined : ended.at(-1));
    const status = result ? outcomeInWords(result, ended) : t(underWay ? 'daily.under-way' : 'calendar.unplayed');
    const words = el('span', {}, el('b', {}, nameOf(chosen, kind)), el('span', { class: 'quiet' }, status));
    const onclick = () => app.router.go(`#${kind}=${chosen}`);
    return el(
      'li',
      {},
      el(
        'button',
        { id: `open-${kind}`, class: 'row', type: 'button', onclick },
        icon(SYMBOLS[kind]),
        words,
        icon('right'),
      ),
      underWay?.ownMoves
        ? button(
            t('calendar.again'),
            guarded(() => startAgain(underWay)),
          )
        : null,
    );
  }

  /** @param {string} day */
  function choose(day) {
    const wasInMonth = document.activeElement?.closest('.month');
    chosen = day;
    show();
    if (wasInMonth) document.getElementById(`day-${day}`)?.focus();
  }

  function show() {
    const { streak, best } = streaksOf(attempts, today());
    dialog.show(
      t('calendar'),
      trouble && el('p', { class: 'bad', role: 'alert' }, trouble),
      el(
        'p',
        { class: 'spread' },
        el('b', {}, t('daily.streak', { n: streak })),
        el('span', { class: 'quiet' }, t('calendar.best', { n: best })),
      ),
      el(
        'div',
        { class: 'calendar' },
        showMonth(chosen, describe, choose),
        el(
          'div',
          { class: 'stack' },
          el('h3', {}, dayInWords(chosen, { weekday: 'long', day: 'numeric', month: 'long' })),
          el('ul', { class: 'list days' }, ...KINDS.map(row)),
          el('p', { class: 'quiet' }, t('calendar.rule')),
        ),
      ),
    );
  }

  async function refresh() {
    const before = JSON.stringify([attempts.map(({ id }) => id), trouble]);
    try {
      [attempts, trouble] = [await endedAttempts(), ''];
    } catch (error) {
      trouble = explainError(error);
    }
    // A needless redraw would replace a button while it is being pressed.
    if (before !== JSON.stringify([attempts.map(({ id }) => id), trouble])) show();
  }

  historyEvents.on('change', refresh, dialog.closed);
  languageEvents.on('translated', show, dialog.closed);
  show();
  await refresh();
}
