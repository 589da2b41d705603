/** Dates, as the player's locale writes them. */
import { locale } from '../language.js';

/** @param {number} moment in milliseconds since 1970 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

/** @type {(day: string, options: Intl.DateTimeFormatOptions) => string} The day is given as YYYY-MM-DD. */
export const dayInWords = (day, options) => new Date(day).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });

/** @param {string} day */
export function shortDay(day) {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return dayInWords(day, { year, month: 'short', day: 'numeric' });
}
