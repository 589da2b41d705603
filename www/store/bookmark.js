/** How far this tab has come in a lesson, a drill or a game's mistakes, so that a reload goes on there. */
import { StoredForm } from './form.js';
import { hasShape, isAmount, isCount, isText } from './shapes.js';
import { tabStore } from './storage.js';

/** @typedef {{ address: string, seed: number, at: number, score: number, slips: number, ms: number }} Bookmark */

const NAME = 'bookmark';

/** @type {StoredForm<Bookmark>} */
export const BOOKMARK_FORM = new StoredForm(
  'game',
  hasShape({ address: isText, seed: isCount, at: isCount, score: isCount, slips: isCount, ms: isAmount }),
);

/** @type {(visit: { address: string, handoff: unknown }) => Bookmark} A visit with a handoff starts afresh. */
export function bookmarkOf({ address, handoff }) {
  const stored = handoff ? null : tabStore.read(NAME, BOOKMARK_FORM.read);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return stored?.address === address ? stored : { address, seed, at: 0, score: 0, slips: 0, ms: 0 };
}

/** @param {Bookmark} bookmark */
export const keepBookmark = (bookmark) => void tabStore.write(NAME, BOOKMARK_FORM.write(bookmark));
