/** The calendar: each day's results, the streaks, and the way to any day's board and puzzle. */
import { commaList } from '../../format.js';
import { languageEvents, wordsFrom } from '../../language.js';
import { retryOf } from '../../play/next-game.js';
import { outcomeInWords } from '../../share/daily-result.js';
import { attemptsAt, attemptsIn, countsForStreak, resultOf, streaksOf } from '../../store/day-results.js';
import { today } from '../../store/days.js';
import { storeEvents } from '../../store/events.js';
import { dailyGames, setStatus } from '../../store/games.js';
import { openDialog } from '../../ui/dialog.js';
import { button, el, icon } from '../../ui/dom.js';
import { guarded } from '../../ui/notices.js';
import { dailyPuzzle } from './board.js';
import { dayInWords, showMonth } from './month.js';
import { attemptUnderWay } from './place.js';

const t = wordsFrom('play');

const KINDS = /** @type {const} */ (['daily', 'daily-puzzle']);
const SYMBOLS = { daily: 'grid', 'daily-puzzle': 'puzzle' };

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openCalendar(app, visit) {
  const { day: played } = app.session.provenance;
  let chosen = played && played < today() ? played : today();
  let games = await dailyGames();
  let attempts = attemptsIn(games);
  const dialog = app.showAsPlace(visit, () => openDialog(t('calendar')));

  /** @type {(day: string, kind: (typeof KINDS)[number]) => string} */
  const nameOf = (day, kind) =>
    kind === 'daily' ? t('daily.board') : t('puzzle.of-tier', { n: dailyPuzzle(day).tier });

  /** @param {string} day */
  function describe(day) {
    const tried = KINDS.filter((kind) => attemptsAt(attempts, day, kind).length > 0);
    const isCleared = (/** @type {string} */ kind) => Boolean(resultOf(attemptsAt(attempts, day, kind)));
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

  /** @param {import('../../store/game.js').SavedGame} attempt */
  function startAgain(attempt) {
    const isOnBoard = attempt.id === app.session.id;
    if (!isOnBoard) setStatus(attempt, 'deleted');
    app.play(retryOf(attempt), isOnBoard ? 'deleted' : 'live');
  }

  /** @param {(typeof KINDS)[number]} kind */
  function row(kind) {
    const [ended, underWay] = [attemptsAt(attempts, chosen, kind), attemptUnderWay(games, chosen, kind)];
    const result = resultOf(ended) ?? (underWay ? undefined : ended.at(-1));
    const status = result ? outcomeInWords(result) : t(underWay ? 'daily.under-way' : 'calendar.unplayed');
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
    const before = JSON.stringify(attempts);
    games = await dailyGames();
    attempts = attemptsIn(games);
    // A needless redraw would replace a button while it is being pressed.
    if (before !== JSON.stringify(attempts)) show();
  }

  storeEvents.on('history', refresh, dialog.closed);
  languageEvents.on('translated', show, dialog.closed);
  show();
}
