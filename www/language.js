/**
 * Looks up the page's words. Each folder in text/ is a language, named by its BCP 47 tag, and each file in it is a part:
 * ICU messages by key, which the build compiles into functions. A visitor downloads only the parts in use.
 */
import { chooseLanguage } from './choose-language.js';
import { Emitter } from './emitter.js';

/**
 * @typedef {object} KeysByPart
 * @property {keyof typeof import('./text/en/first.json')} first the first screen, and the errors that need no worker
 * @property {keyof typeof import('./text/en/jobs.json')} jobs the errors of the worker's jobs
 * @property {keyof typeof import('./text/en/menus.json')} menus levels, settings, keys, More, the unfinished games
 * @property {keyof typeof import('./text/en/play.json')} play marks, odds, results, dailies, puzzles
 * @property {keyof typeof import('./text/en/race.json')} race races and challenges
 * @property {keyof typeof import('./text/en/puzzles.json')} puzzles the path, sets and the maker
 * @property {keyof typeof import('./text/en/hints.json')} hints hints and proofs
 * @property {keyof typeof import('./text/en/review.json')} review reviews, "Watch it play"
 * @property {keyof typeof import('./text/en/analysis.json')} analysis the analysis board and screenshots
 * @property {keyof typeof import('./text/en/progress.json')} progress
 * @property {keyof typeof import('./text/en/learn.json')} learn
 * @property {keyof typeof import('./text/en/share.json')} share
 * @property {keyof typeof import('./text/en/shapes.json')} shapes
 */
/** @typedef {keyof KeysByPart} Part */
/**
 * @template {Part} [Named='first']
 * @typedef {KeysByPart[Named | 'first']} Key
 */
/**
 * For `tsc`: `Asked`, if it is a key of the parts named. A key that is put together from any string, such as
 * `figure.${name}`, must fit some key, and every key that it fits must be in those parts.
 * @template {string} Asked
 * @template {Part} Named
 * @typedef {Asked extends unknown
 *   ? Key<Part> & Asked extends never ? never : Key<Part> & Asked extends Key<Named> ? Asked : never
 *   : never} Known
 */
/**
 * The words for a key, filled in.
 * @template {Part} Named
 * @typedef {<Asked extends string>(key: Known<Asked, Named>, values?: Values) => string} Translate
 */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, (values: Values) => string>} Messages */

/** @typedef {() => Promise<{ default: Messages, later: Record<string, Fetch> }>} Fetch A first part knows the later ones. */

/** A function, so that Node, which has no `glob`, can import this file. */
const firstParts = () => /** @type {Record<string, Fetch>} */ (import.meta.glob('./text/*/first.json'));

export const languages = () => Object.keys(firstParts()).map((path) => path.split('/')[2]);

/** @type {Messages} */
let messages = {};
let current = '';
let wantedLast = '';
/** @type {Set<Part>} Besides the first. */
const partsInUse = new Set();

/** @type {Emitter<{ translated: [] }>} */
export const languageEvents = new Emitter();

/** Empty until the first words have arrived. */
export const language = () => current;

/** @param {string} choice one of `languages()`, or `auto` for the browser's */
export const languageFor = (choice) => chooseLanguage([choice, ...navigator.languages], languages());

/** @type {(tag: string) => Promise<Messages>} */
async function fetchPartsInUse(tag) {
  const first = await firstParts()[`./text/${tag}/first.json`]();
  const later = await Promise.all([...partsInUse].map((part) => first.later[part]()));
  return Object.assign({}, ...[first, ...later].map((part) => part.default));
}

/** @type {(tag: string, isStillWanted: () => boolean) => Promise<void>} */
async function translate(tag, isStillWanted) {
  const askedFor = partsInUse.size;
  const fetched = await fetchPartsInUse(tag);
  if (partsInUse.size > askedFor) return translate(tag, isStillWanted);
  if (tag === current || !isStillWanted()) return;
  [messages, current] = [fetched, tag];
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

/** Fetches the parts that scripts have named since the language was set. */
export async function fetchNewWords() {
  const tag = current;
  const fetched = tag && (await fetchPartsInUse(tag));
  if (tag === current) Object.assign(messages, fetched);
}

/** @type {(key: string, values?: Values) => string} */
const lookUp = (key, values = {}) => messages[key]?.(values) ?? key;

/** @type {Translate<'first'>} */
export const t = lookUp;

/**
 * A `t` that knows these parts as well. Call it at the top of a script: `load` then fetches the parts before it hands
 * that script over.
 * @template {Part} Named
 * @param {Named[]} parts
 * @returns {Translate<Named>}
 */
export function wordsFrom(...parts) {
  for (const part of parts) partsInUse.add(part);
  return lookUp;
}

/**
 * Any error as a sentence for the player.
 * @param {unknown} error
 */
export function explainError(error) {
  const { code, details = {}, message } = Object(error);
  // The engine counts from 0, and people from 1.
  const place = { column: details.x + 1, row: details.y + 1 };
  const key = [details.x !== undefined && `error.${code}.at`, `error.${code}`].find((key) => key && key in messages);
  return key ? lookUp(key, { ...details, ...place }) : t('error.unexpected', { message: message ?? String(error) });
}
