/** Calendar days, written `2026-12-25`. */

/** The player's own date, so that the board changes at their midnight. */
export function today(now = new Date()) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {(game: { tier: number | null }) => string} The start of its address. */
export const dailyKind = ({ tier }) => (tier === null ? 'daily' : 'daily-puzzle');

/** @param {string} text */
export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
