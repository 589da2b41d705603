/**
 * Looks up the page's words. Each file in text/ is a language, named by its BCP 47 tag. The build splits it into what
 * the first screen needs and a part for each subject.
 */
import { chooseLanguage } from './choose-language.js';
import { Emitter } from './emitter.js';
import { fillIn } from './template.js';

/** @typedef {Record<string, string>} Words */
/** @typedef {{ default: Words, later: Record<string, () => Promise<{ default: Words }>> }} FirstPart */

const firstParts = /** @type {Record<string, () => Promise<FirstPart>>} */ (
  import.meta.glob('./text/*.js', { query: '?first' })
);

export const LANGUAGES = Object.keys(firstParts).map((path) => path.slice('./text/'.length, -'.js'.length));

/** @type {Words} */
let words = {};
let current = '';
let wantedLast = '';
/** @type {Set<string>} Those whose words may be on the screen. */
const subjects = new Set();

/** @type {Emitter<{ translated: [] }>} */
export const languageEvents = new Emitter();

/** Empty until the first words have arrived. */
export const language = () => current;

/** @param {string} choice one of `LANGUAGES`, or `auto` for the browser's */
export const languageFor = (choice) => chooseLanguage([choice, ...navigator.languages], LANGUAGES);

/** @type {(tag: string, wanted: Iterable<string>) => Promise<Words>} */
async function fetchWords(tag, wanted) {
  const first = await firstParts[`./text/${tag}.js`]();
  const later = await Promise.all([...wanted].map((subject) => first.later[subject]()));
  return Object.assign({}, ...[first, ...later].map((part) => part.default));
}

/** @type {(tag: string, isStillWanted: () => boolean) => Promise<void>} */
async function translate(tag, isStillWanted) {
  const known = subjects.size;
  const fetched = await fetchWords(tag, subjects);
  if (subjects.size > known) return translate(tag, isStillWanted);
  if (tag === current || !isStillWanted()) return;
  [words, current] = [fetched, tag];
  document.documentElement.lang = tag;
  languageEvents.emit('translated');
}

/** @param {string} tag */
export function setLanguage(tag) {
  wantedLast = tag;
  return translate(tag, () => tag === wantedLast);
}

/** @type {(tag: string) => Promise<void>} Speaks `tag` if the page has no other words by the time that it arrives. */
export const standIn = (tag) => translate(tag, () => !current);

/**
 * Fetches a script's words beside it. The build wraps each `import()` in this.
 * @template Part
 * @param {Promise<Part>} importing
 * @param {string[]} needed subjects
 */
export async function withWords(importing, needed) {
  for (const subject of needed) subjects.add(subject);
  const tag = current;
  const [part, fetched] = await Promise.all([importing, fetchWords(tag, needed)]);
  if (tag === current) Object.assign(words, fetched);
  return part;
}

/** @type {(key: string, values?: Record<string, string | number>) => string} The words for `key`, filled in. */
export const t = (key, values) => (values ? fillIn(words[key] ?? key, values, current) : (words[key] ?? key));

/** @type {(...sentences: unknown[]) => string} One after another, without those that are false or empty. */
export const paragraph = (...sentences) => sentences.filter(Boolean).join(t('space'));

/**
 * Any error as a sentence for the player.
 * @param {unknown} error
 */
export function explainError(error) {
  const { code, details = {}, message } = Object(error);
  // The engine counts from 0, and people from 1.
  const place = { column: details.x + 1, row: details.y + 1 };
  const key = [details.x !== undefined && `error.${code}.at`, `error.${code}`].find((key) => key && key in words);
  return key ? t(key, { ...details, ...place }) : t('error.unexpected', { message: message ?? String(error) });
}

/** @param {number} ms */
export const seconds = (ms) => t('unit.seconds', { n: (Math.floor(ms / 10) / 100).toFixed(2) });

/** @param {number} moment in milliseconds since 1970 */
export const dateAndTime = (moment) =>
  new Date(moment).toLocaleString(current, { dateStyle: 'medium', timeStyle: 'short' });

/** @param {string} day as YYYY-MM-DD */
export function shortDay(day) {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : 'numeric';
  return new Date(day).toLocaleDateString(current, { year, month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/**
 * A chance as a whole percentage, in which 0 and 100 mean certainty.
 * @param {number} chance
 */
export function wholePercent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1';
  return rounded === 100 && chance < 1 ? '>99' : String(rounded);
}

/** @param {number} chance */
export const percent = (chance) => `${wholePercent(chance)}%`;
