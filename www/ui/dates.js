/** Dates, as the page's language writes them. */
import { language } from '../language.js';

/** @param {number} moment in milliseconds since 1970 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} day as YYYY-MM-DD */
export function shortDay(day) {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(language(), { year, month: 'short', day: 'numeric', timeZone: 'UTC' });
}
