/** Looks up the page's words. Each file in text/ is a language, named by its BCP 47 tag. The build splits it in two. */
import { Emitter } from './emitter.js';
import { fillIn } from './template.js';

/** @typedef {Record<string, string>} Words */

const english = /** @type {Words} */ (
  import.meta.glob('./text/en.js', { import: 'default', query: '?first', eager: true })['./text/en.js']
);
const others = /** @type {Record<string, () => Promise<Words>>} */ (
  import.meta.glob(['./text/*.js', '!./text/en.js'], { import: 'default', query: '?first' })
);
const laterWords = /** @type {Record<string, () => Promise<Words>>} */ (
  import.meta.glob('./text/*.js', { import: 'default', query: '?later' })
);

export const LANGUAGES = ['en', ...Object.keys(others).map((path) => path.slice('./text/'.length, -'.js'.length))];

/** @type {Words} */
let words = english;
let current = 'en';
let wantedLast = 'en';
let wantsLaterWords = false;
/** @type {Words | null} */
let later = null;

/** @type {Emitter<{ translated: [] }>} */
export const languageEvents = new Emitter();

export const language = () => current;

/** @param {string} choice one of `LANGUAGES`, or `auto` for the browser's */
export async function setLanguage(choice) {
  /** @param {string} wanted */
  const match = (wanted) => LANGUAGES.find((tag) => tag.split('-')[0] === wanted.toLowerCase().split('-')[0]);
  const tag = [choice, ...navigator.languages].map(match).find(Boolean) ?? 'en';
  wantedLast = tag;
  const fetched = tag === 'en' ? english : await others[`./text/${tag}.js`]();
  const rest = wantsLaterWords ? await laterWords[`./text/${tag}.js`]() : null;
  if (tag !== wantedLast || tag === current) return;
  [words, later] = [fetched, rest];
  current = tag;
  document.documentElement.lang = tag;
  languageEvents.emit('translated');
}

/** The words that the first screen does without. Whatever is fetched later may need them. */
export async function fetchLaterWords() {
  wantsLaterWords = true;
  const tag = current;
  const rest = later ?? (await laterWords[`./text/${tag}.js`]());
  if (tag === current) later = rest;
}

/** @type {(key: string, values?: Record<string, string | number>) => string} The words for `key`, filled in. */
export const t = (key, values = {}) => fillIn(words[key] ?? later?.[key] ?? key, values);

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
