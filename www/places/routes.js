/** Which place an address names. All but the game itself are fetched when the player first goes there. */
import { openPlay } from './play/place.js';

/** @typedef {() => Promise<import('../app.js').Place>} FetchPlace */

/** @type {FetchPlace} */
const fetchReview = async () => (await import('./review/place.js')).openReview;

/** @type {Record<string, FetchPlace>} One that ends in `=` takes whatever follows. */
const PLACES = {
  '#play': async () => openPlay,
  '#daily': async () => (await import('./daily/place.js')).openDaily,
  '#daily-puzzle': async () => (await import('./daily/place.js')).openDailyPuzzle,
  '#calendar': async () => (await import('./daily/calendar.js')).openCalendar,
  '#puzzles': async () => (await import('./puzzles/place.js')).openPuzzles,
  '#learn': async () => (await import('./learn/place.js')).openLearn,
  '#mistakes': async () => (await import('./learn/mistakes.js')).openDueMistakes,
  '#progress': async () => (await import('./progress/place.js')).openProgress,
  '#unfinished': async () => (await import('./unfinished/place.js')).openUnfinished,
  '#review': fetchReview,
  '#review=': fetchReview,
  '#lesson=': async () => (await import('./learn/lesson.js')).openLesson,
  '#drill=': async () => (await import('./learn/drills.js')).openDrill,
  '#sprint=': async () => (await import('./learn/sprint.js')).openSprint,
  '#mistakes=': async () => (await import('./learn/mistakes.js')).openGameMistakes,
  '#analysis': async () => (await import('./analysis/place.js')).openAnalysis,
  '#watch': async () => (await import('./watch/place.js')).openWatch,
};
const LINK_STARTS = ['#board', '#replay', '#daily', '#position'];

/** @type {FetchPlace} */
const fetchLinkOpener = async () => (await import('./link/place.js')).openLink;

/**
 * Undefined for an address that is not ours.
 * @param {string} address a fragment, or a query
 */
export function findPlace(address) {
  const start = address.replace(/=.*/, '=');
  if (Object.hasOwn(PLACES, start)) return PLACES[start];
  // A link may be cut off anywhere, even in its first word.
  const isLink = LINK_STARTS.some((word) => word.startsWith(address.slice(0, word.length)));
  return isLink || address.startsWith('?') ? fetchLinkOpener : undefined;
}
