/**
 * Fetches messages. Each folder in text/ is a language, named by its BCP 47 tag, and each file in it is a part: ICU
 * messages by key, which the build compiles into functions. A visitor downloads only the parts in use.
 */

/**
 * @typedef {object} KeysByPart
 * @property {keyof typeof import('../text/en/first.json')} first the first screen, and the errors that need no worker
 * @property {keyof typeof import('../text/en/jobs.json')} jobs the errors of the worker's jobs
 * @property {keyof typeof import('../text/en/menus.json')} menus levels, settings, keys, More, the unfinished games
 * @property {keyof typeof import('../text/en/play.json')} play marks, odds, results, dailies, puzzles
 * @property {keyof typeof import('../text/en/race.json')} race races and challenges
 * @property {keyof typeof import('../text/en/puzzles.json')} puzzles the path, sets and the maker
 * @property {keyof typeof import('../text/en/hints.json')} hints hints and proofs
 * @property {keyof typeof import('../text/en/review.json')} review reviews, "Watch it play"
 * @property {keyof typeof import('../text/en/analysis.json')} analysis the analysis board and screenshots
 * @property {keyof typeof import('../text/en/progress.json')} progress
 * @property {keyof typeof import('../text/en/learn.json')} learn
 * @property {keyof typeof import('../text/en/share.json')} share
 * @property {keyof typeof import('../text/en/shapes.json')} shapes
 * @property {keyof typeof import('../text/en/element.json')} element what is wrong with an attribute of `<minesweeper-board>`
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
const firstParts = () => /** @type {Record<string, Fetch>} */ (import.meta.glob('../text/*/first.json'));

export const languages = () => Object.keys(firstParts()).map((path) => path.split('/')[2]);

/** @type {Set<Part>} Besides the first. */
const partsInUse = new Set();

/**
 * Call it at the top of a script: `load` then fetches these parts before it hands that script over. It returns what gives
 * the words of a board or a host, which `tsc` then takes to know the parts.
 * @template {Part} Named
 * @param {Named[]} parts
 * @returns {(speaker: { words: import('./words.js').Words }) => import('./words.js').Words<Named>}
 */
export function wordsWith(...parts) {
  for (const part of parts) partsInUse.add(part);
  return ({ words }) => /** @type {never} */ (words);
}

/** @type {(tag: string) => Promise<Messages>} */
export async function fetchPartsInUse(tag) {
  const first = await firstParts()[`../text/${tag}/first.json`]();
  const later = await Promise.all([...partsInUse].map((part) => first.later[part]()));
  // A script that has arrived meanwhile may have named more.
  if (partsInUse.size > later.length) return fetchPartsInUse(tag);
  return Object.assign({}, ...[first, ...later].map((part) => part.default));
}
