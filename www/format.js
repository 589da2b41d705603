/** Numbers, dates and runs of text, as the page's language writes them. */
import { language, t } from './language.js';

/** @type {(options: Intl.NumberFormatOptions) => (value: number) => string} Formatters are slow to make, so it keeps them. */
function numberFormat(options) {
  /** @type {Record<string, Intl.NumberFormat>} */
  const byLanguage = {};
  return (value) => {
    byLanguage[language()] ??= new Intl.NumberFormat(language(), { useGrouping: false, ...options });
    return byLanguage[language()].format(value);
  };
}

const asPercent = numberFormat({ style: 'percent' });
const withDecimals = { 1: numberFormat({ minimumFractionDigits: 1 }), 2: numberFormat({ minimumFractionDigits: 2 }) };

/** @type {(value: number, digits: 1 | 2) => string} Rounded by `toFixed`, like the exported figures: Intl breaks ties otherwise. */
export const decimal = (value, digits) => withDecimals[digits](Number(value.toFixed(digits)));

/** @param {number} ms */
export const seconds = (ms) => t('unit.seconds', { n: decimal(Math.floor(ms / 10) / 100, 2) });

/** @param {number} ratio which may pass 1 */
export const roundedPercent = (ratio) => asPercent(Math.round(ratio * 100) / 100);

/**
 * A chance as a whole percentage, in which 0 and 100 mean certainty.
 * @param {number} chance
 * @param {(ratio: number) => string} write
 */
export function percent(chance, write = roundedPercent) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return `<${write(0.01)}`;
  return rounded === 100 && chance < 1 ? `>${write(0.99)}` : write(chance);
}

/** @type {(chance: number) => string} Without the sign, for which a cell has no room. */
export const barePercent = (chance) => percent(chance, (ratio) => String(Math.round(ratio * 100)));

/** @param {number} moment in milliseconds since 1970 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} day as YYYY-MM-DD */
export function shortDay(day) {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(language(), { year, month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/** @type {(...sentences: unknown[]) => string} One after another, without those that are false or empty. */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(t('space'));

/**
 * Phrases with commas between them, without those that are false or empty. `Intl.ListFormat` has no such list in
 * Chinese: it adds "and", uses the comma for nouns, or leaves the commas out.
 * @param {unknown[]} phrases
 */
export const commaList = (...phrases) => phrases.filter(Boolean).join(t('comma'));
