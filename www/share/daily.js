/** The daily board: starting it, and its result as text. */
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { seconds, t } from '../language.js';
import { dailyStreak, today } from '../store/days.js';
import { dailyGames } from '../store/history.js';
import { nudge } from '../ui/notices.js';
import { dailyBoard } from './daily-board.js';

/** A friend across the date line is up to this far ahead. */
const AHEAD_MS = 26 * 3_600_000;
const BAR_LENGTH = 10;

/** @param {import('../app.js').App} app */
export async function playDaily(app, day = today()) {
  const { session } = app;
  if (day > today(new Date(Date.now() + AHEAD_MS))) throw failure('future-daily');
  if (session.story.day === day && session.inProgress) return app.dock.close();
  // Where there is no history, the board can still be played.
  const cleared = (await dailyGames().catch(() => [])).find((attempt) => attempt.day === day && attempt.won);
  if (cleared) return showCleared(app, cleared);
  const { options, x, y } = dailyBoard(day);
  const dealt = await runJob('dealBoard', [options, x, y]);
  if (!(await app.mayReplaceGame())) return;
  const game = new Game(options);
  game.accept(dealt);
  game.reveal(x, y, 0);
  session.adopt(game, { origin: 'daily', day, givenMoves: 1 });
  nudge(t('daily.begin', { day }), 4000);
}

/** @type {(app: import('../app.js').App, entry: import('../store/entries.js').Entry) => Promise<void>} */
async function showCleared(app, { id, endedAt, save, day, assisted, timeMs }) {
  if (!(await app.mayReplaceGame())) return;
  const story = { origin: /** @type {const} */ ('daily'), day, assisted, end: { id, at: endedAt, filed: true } };
  app.session.adopt(Game.load(save), story, { clockMs: timeMs, paused: false });
}

/**
 * How the day went, with nothing about where any mine is.
 * @param {import('../play/session.js').Session} session
 * @param {string} day
 */
export async function dailyResult({ game, state, story }, day) {
  const { timeMs, solvedBbbv, bbbv } = game.summary();
  const attempts = await dailyGames();
  const attempt =
    1 +
    attempts.filter(
      (other) => other.day === day && other.id !== story.end?.id && other.endedAt <= Number(story.end?.at),
    ).length;
  const filled = Math.floor((BAR_LENGTH * solvedBbbv) / bbbv);
  const outcome = t(state.status === 'won' ? 'daily.won' : 'daily.lost', { time: seconds(timeMs), attempt });
  return [
    t('daily.heading', { day }),
    '■'.repeat(filled) + '□'.repeat(BAR_LENGTH - filled),
    story.assisted ? `${outcome} (${t('origin.assisted')})` : outcome,
    t('daily.streak', { n: dailyStreak(attempts, day) }),
  ].join('\n');
}
