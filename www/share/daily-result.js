/** A daily board's result as text. */
import { inspect } from '../engine/core.js';
import { seconds, t } from '../language.js';
import { dailyStreak } from '../store/days.js';
import { dailyGames } from '../store/history.js';

const BAR_LENGTH = 10;

/**
 * How the day went, with nothing about where any mine is.
 * @param {import('../store/provenance.js').GameRecord} game
 * @param {string} day
 */
export async function dailyResult({ id, save, provenance: { assisted, endedAt } }, day) {
  const { timeMs, solvedBbbv, bbbv, status, aids } = inspect(save, (game) => ({
    ...game.summary(),
    ...game.state(),
    aids: game.aids(),
  }));
  const notes = [...aids.map((aid) => t(`rules.${aid}`)), ...(assisted ? [t('origin.assisted')] : [])];
  const attempts = await dailyGames();
  const earlier = attempts.filter((other) => other.day === day && other.id !== id && other.endedAt <= Number(endedAt));
  const filled = Math.floor((BAR_LENGTH * solvedBbbv) / bbbv);
  const values = { time: seconds(timeMs), attempt: earlier.length + 1 };
  const outcome = t(status === 'won' ? 'daily.won' : 'daily.lost', values);
  return [
    t('daily.heading', { day }),
    '■'.repeat(filled) + '□'.repeat(BAR_LENGTH - filled),
    notes.length > 0 ? `${outcome} (${notes.join(t('comma'))})` : outcome,
    t('daily.streak', { n: dailyStreak(attempts, day) }),
  ].join('\n');
}
