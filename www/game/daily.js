import { load } from '../download.js';
import { daysBetween, weekdayOf } from './calendar.js';

/**
 * The board of a day. Changing anything here would change the boards that players have shared.
 * @param {string} day
 * @returns {{ options: import('../engine/core.js').Options, x: number, y: number }}
 */
export const dailyBoard = (day) => ({
  options: { width: 16, height: 16, mines: 40, deal: 'no-guess', seed: `daily:${day}` },
  x: 8,
  y: 8,
});

/** From Monday on. */
const TIER_BY_WEEKDAY = /** @type {const} */ ([1, 2, 3, 3, 4, 5, 5]);

/** @param {string} day */
export const dailyTier = (day) => TIER_BY_WEEKDAY[weekdayOf(day)];

export const FIRST_MONDAY = '2025-01-06';

/**
 * The save of a day's puzzle. These are data, since a seed may give another puzzle in another release.
 * @param {string} day
 */
export async function dailyPuzzle(day) {
  /** @type {{ default: string[] }} */
  const { default: byWeek } = await load(import(`./daily-puzzles/${weekdayOf(day)}.json`));
  const week = Math.floor(daysBetween(FIRST_MONDAY, day) / 7);
  return /** @type {string} */ (byWeek.at(week % byWeek.length));
}
