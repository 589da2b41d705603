/** Calendar days, written `2026-12-25`. They are counted in UTC, where none is longer than another. */

const DAY_MS = 86_400_000;

/** The player's own date, so that the board changes at their midnight. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @param {string} day 0 is Monday. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(game: { tier: number | null }) => string} The start of its address. */
export const dailyKind = ({ tier }) => (tier === null ? 'daily' : 'daily-puzzle');
