/** How far the player has come in a lesson, a drill, a sprint or a game's mistakes. */
import { findNotes, keepNote } from './notes.js';
import { nextStamp } from './stamps.js';
import { changeTab, tabState } from './tab.js';

/** @typedef {import('./note-forms.js').Bookmark} Bookmark */

/**
 * A reload goes on where it was. Any other visit does so only with what is under way, unless it asks to start afresh.
 * @param {{ address: string, handoff: unknown }} visit
 * @param {(bookmark: Bookmark) => boolean} [isUnderWay]
 * @returns {Promise<Bookmark>}
 */
export async function bookmarkOf({ address, handoff }, isUnderWay) {
  const [stored] = /** @type {Bookmark[]} */ (await findNotes(address));
  const isReload = !handoff && tabState().exercise === address;
  changeTab({ exercise: address });
  if (stored && handoff !== 'afresh' && (isReload || isUnderWay?.(stored))) return stored;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { id: address, stamp: 0, seed, at: 0, score: 0, slips: 0, ms: 0, isSpoilt: false };
}

export const allBookmarks = async () =>
  /** @type {Bookmark[]} */ ((await findNotes()).filter((note) => 'seed' in note));

/** @param {Bookmark} bookmark */
export const keepBookmark = (bookmark) => keepNote({ ...bookmark, stamp: nextStamp() });
