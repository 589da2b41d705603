/** Calendar days, written `2026-12-25`, and what the history says of the daily boards. */

const DAY_MS = 86_400_000;

/** The player's own date, so that the board changes at their midnight. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/**
 * The days in a row, up to `day`, whose board was cleared unaided. An unplayed `day` does not break the run yet.
 * @param {Pick<import('./entries.js').Entry, 'day' | 'won' | 'assisted'>[]} attempts
 * @param {string} day
 */
export function dailyStreak(attempts, day) {
  const cleared = new Set(attempts.filter(({ won, assisted }) => won && !assisted).map((attempt) => attempt.day));
  let streak = 0;
  for (let at = cleared.has(day) ? day : dayBefore(day); cleared.has(at); at = dayBefore(at)) streak++;
  return streak;
}
