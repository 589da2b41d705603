/** The Daily page: a day's board and puzzle, the streak, and the calendar that chooses the day. */
import { withoutNumbers } from '../../board/picture.js';
import { intoSave } from '../../engine/core.js';
import { commaList } from '../../format.js';
import { dailyTier } from '../../game/daily.js';
import { dealBoard } from '../../game/daily-game.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { retryOf } from '../../play/next-game.js';
import { puzzleTitle } from '../../play/rule-notes.js';
import { outcomeInWords } from '../../share/daily-result.js';
import { attemptsAt, attemptsIn, countsForStreak, resultOf, streaksOf } from '../../store/day-results.js';
import { storeEvents } from '../../store/events.js';
import { dailyGames, setStatus } from '../../store/games.js';
import { boardPicture } from '../../ui/board-picture.js';
import { dayInWords } from '../../ui/dates.js';
import { guarded } from '../../ui/notices.js';
import { figures } from '../../ui/tables.js';
import { el, icon, link } from '../../widgets/dom.js';
import { card, cards, columns, cue, line, openPage, panel, sceneOfSave } from '../common/page.js';
import { sampleOf } from '../puzzles/samples.js';
import { showMonth } from './month.js';
import { attemptUnderWay } from './place.js';

const t = wordsFrom('play');

/** @typedef {(typeof KINDS)[number]} Kind */

const KINDS = /** @type {const} */ (['daily', 'daily-puzzle']);
const SYMBOLS = { daily: 'grid', 'daily-puzzle': 'puzzle' };

/** @type {(day: string, kind: Kind) => string} */
const nameOf = (day, kind) => (kind === 'daily' ? t('daily.board') : puzzleTitle(dailyTier(day)));

/** @type {(day: string, kind: Kind, signal: AbortSignal) => Promise<import('../../board/picture.js').Scene>} A board's clock starts with the first move. */
const sceneBeforePlay = async (day, kind, signal) =>
  kind === 'daily'
    ? sceneOfSave(intoSave(await dealBoard(day, { signal, canWait: true })))
    : sampleOf({ tier: dailyTier(day), shape: 'square' });

/** @type {import('../../app.js').Place} */
export async function openDailyPage(app, visit) {
  const { day: played } = app.session.provenance;
  let chosen = played && played < today() && !visit.handoff ? played : today();
  let games = await dailyGames();
  let attempts = attemptsIn(games);
  const page = openPage(app, visit, t('daily.short'));
  /** Aborts when another day is on show, whose pictures must not wait for those of the last. */
  let shown = new AbortController();
  page.life.addEventListener('abort', () => shown.abort());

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

  const startAgain = guarded((/** @type {import('../../store/game.js').SavedGame} */ attempt) => {
    const isOnBoard = attempt.id === app.session.id;
    if (!isOnBoard) setStatus(attempt, 'deleted');
    app.play(retryOf(attempt), isOnBoard ? 'deleted' : 'live');
  });

  /** @param {Kind} kind */
  function dayCard(kind) {
    const [day, { signal }] = [chosen, shown];
    const [ended, underWay] = [attemptsAt(attempts, day, kind), attemptUnderWay(games, day, kind)];
    const clear = resultOf(ended);
    const result = clear ?? (underWay ? undefined : ended.at(-1));
    const isBegun = Boolean(underWay?.ownMoves);
    const isNext = !clear && (kind === 'daily' || Boolean(resultOf(attemptsAt(attempts, day, 'daily'))));
    function scene() {
      if (underWay && isBegun) return withoutNumbers(sceneOfSave(underWay.save));
      return clear ? sceneOfSave(clear.save) : sceneBeforePlay(day, kind, signal);
    }
    const picture = boardPicture(app.board, scene, 480);
    const onclick = () => app.router.go(`#${kind}=${day}`);
    return [
      card(
        { id: `open-${kind}`, picture, title: nameOf(day, kind), onclick },
        line(result ? outcomeInWords(result) : t(isBegun ? 'daily.under-way' : 'calendar.unplayed'), clear && 'good'),
        cue(t(isBegun ? 'go-on' : clear ? 'result.show' : result ? 'try-again' : 'play'), isNext),
      ),
      underWay && isBegun && link(t('calendar.again'), () => startAgain(underWay)),
    ];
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
    shown.abort();
    shown = new AbortController();
    page.show(
      el('p', { role: 'status' }, dayInWords(chosen, { weekday: 'long', day: 'numeric', month: 'long' })),
      cards('lead', ...KINDS.map(dayCard)),
      columns(
        panel(showMonth(chosen, describe, choose)),
        panel(
          figures([
            [t('figure.streak'), t('unit.days', { n: streak })],
            [t('figure.best-streak'), t('unit.days', { n: best })],
          ]),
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

  storeEvents.on('history', refresh, page.life);
  show();
}
