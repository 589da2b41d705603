/** Which place an address names. Each is fetched when the player first goes there, and so is this list. */
import '../ui/later-styles.js';

/** @typedef {() => Promise<import('../app.js').Place>} FetchPlace */

/** @type {Record<string, FetchPlace>} */
const PLACES = {
  '#daily': async () => (await import('./daily/place.js')).openDaily,
  '#daily-puzzle': async () => (await import('./daily/place.js')).openDailyPuzzle,
  '#calendar': async () => (await import('./daily/page.js')).openDailyPage,
  '#puzzles': async () => (await import('./puzzles/place.js')).openPuzzles,
  '#puzzle-levels': async () => (await import('./puzzles/page.js')).openPuzzlePage,
  '#puzzle-maker': async () => (await import('./maker/place.js')).openMaker,
  '#progress': async () => (await import('./progress/place.js')).openProgress,
  '#unfinished': async () => (await import('./unfinished/place.js')).openUnfinished,
  '#review': async () => (await import('./review/place.js')).openReview,
  '#analysis': async () => (await import('./analysis/place.js')).openAnalysis,
  '#screenshot': async () => (await import('./screenshot/page.js')).openScreenshotPage,
  '#watch': async () => (await import('./watch/place.js')).openWatch,
};
const LINK_STARTS = ['#board', '#replay', '#daily', '#position', '#set', '#challenge'];

/** @type {FetchPlace} */
const fetchLinkOpener = async () => (await import('./link/place.js')).openLink;

/** @type {FetchPlace} */
const fetchLearn = async () => (await import('./learn/place.js')).openLearn;

/** @type {Record<string, FetchPlace>} Those whose address goes on after an `=`. */
const PLACES_WITH_VALUE = {
  '#review': PLACES['#review'],
  '#shortest': async () => (await import('./speed/place.js')).openShortest,
  '#puzzle': async () => (await import('./path/place.js')).openPathPuzzle,
  '#puzzle-set': async () => (await import('./sets/place.js')).openSet,
  '#puzzle-maker': PLACES['#puzzle-maker'],
};

/**
 * Undefined for an address that is not ours.
 * @param {string} address a fragment, or a query
 */
export function findPlace(address) {
  if (Object.hasOwn(PLACES, address)) return PLACES[address];
  const [name, value] = address.split('=');
  if (value !== undefined && Object.hasOwn(PLACES_WITH_VALUE, name)) return PLACES_WITH_VALUE[name];
  if (/^#(learn|lesson|drill|sprint|mistakes)(=|$)/.test(address)) return fetchLearn;
  // A link may be cut off anywhere, even in its first word.
  const isLink = LINK_STARTS.some((word) => word.startsWith(address.slice(0, word.length)));
  return isLink || address.startsWith('?') ? fetchLinkOpener : undefined;
}
