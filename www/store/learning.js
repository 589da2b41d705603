/** What the player has learnt: lessons and sprints done, the queue of their mistakes, and the figures of their games. */
import { ifReachable, transact } from './database.js';
import { tellAllTabs } from './events.js';
import { idsOfClaimed, idsOfGames } from './history.js';
import { mergeLearning, NO_LEARNING, NOTE_FORM } from './note-forms.js';
import { findNotes, flushNotes, keepNote } from './notes.js';

/** @typedef {import('./note-forms.js').Learning} Learning */

let known = NO_LEARNING;
/** @type {Set<unknown>} */
let deletedGames = new Set();
/** @type {Set<unknown>} */
let claimedReplays = new Set();

/** Brings `learning` up to date with the store. */
export async function loadLearning() {
  deletedGames = new Set(await ifReachable(idsOfGames('deleted')));
  known = /** @type {Learning[]} */ (await findNotes('learning'))[0] ?? NO_LEARNING;
  claimedReplays = new Set(await ifReachable(idsOfClaimed()));
}

/** @returns {Learning} Without what came from games that are deleted, or no longer claimed. */
export function learning() {
  /** @type {(id: string, isReplay: boolean) => boolean} */
  const counts = (id, isReplay) => (isReplay ? claimedReplays.has(id) : !deletedGames.has(id));
  return {
    ...known,
    cards: known.cards.filter(({ game, save, isReplay }) => save && counts(game, isReplay)),
    studied: known.studied.filter(({ id, isReplay }) => counts(id, isReplay)),
  };
}

/** @param {Partial<Learning>} news */
export function addLearning(news) {
  known = mergeLearning(known, { ...NO_LEARNING, ...news });
  keepNote({ ...NO_LEARNING, ...news });
}

/** For when the history is erased. Lessons and sprints stay. */
export async function forgetAllGames() {
  await flushNotes();
  await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('notes');
    const { lessons, sprints } = { ...NO_LEARNING, ...NOTE_FORM.tryRead(await store.get('learning')) };
    await store.put(NOTE_FORM.write({ ...NO_LEARNING, lessons, sprints }), 'learning');
  });
  tellAllTabs('notes');
}
