/** What the player has learnt: lessons and sprints done, the queue of their mistakes, and the figures of their games. */
import { ifReachable, transact } from './database.js';
import { tellAllTabs } from './events.js';
import { idsOfGames } from './history.js';
import { mergeLearning, NO_LEARNING, NOTE_FORM } from './note-forms.js';
import { findNotes, flushNotes, keepNote } from './notes.js';

/** @typedef {import('./note-forms.js').Learning} Learning */

let known = NO_LEARNING;
/** @type {Set<unknown>} */
let deletedGames = new Set();

/** Brings `learning` up to date with the store. */
export async function loadLearning() {
  deletedGames = new Set(await ifReachable(idsOfGames('deleted')));
  known = /** @type {Learning[]} */ (await findNotes('learning'))[0] ?? NO_LEARNING;
}

/** @param {{ id: string }} replay Whether the player says that it is theirs. */
export const isClaimed = ({ id }) => known.claims[id] % 2 === 1;

/** @returns {Learning} Without what came from games that are deleted, or no longer claimed. */
export function learning() {
  const counts = (/** @type {string} */ id) => !deletedGames.has(id) && known.claims[id] % 2 !== 0;
  return {
    ...known,
    cards: known.cards.filter(({ game, save }) => save && counts(game)),
    studied: known.studied.filter(({ id }) => counts(id)),
  };
}

/** @param {Partial<Learning>} news */
export function addLearning(news) {
  known = mergeLearning(known, { ...NO_LEARNING, ...news });
  keepNote({ ...NO_LEARNING, ...news });
}

/** @param {{ id: string }} replay */
export const switchClaim = ({ id }) => addLearning({ claims: { [id]: (known.claims[id] ?? 0) + 1 } });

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
