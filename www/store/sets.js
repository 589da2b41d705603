/** Sets of puzzles: those that the player makes, and those that links have brought. */
import { failure } from '../failure.js';
import { wordsFrom } from '../language.js';
import { findNotes, keepNote } from './notes.js';
import { nextStamp } from './stamps.js';
import { freshId } from './storage.js';

// For the words of its errors.
wordsFrom('jobs');

/**
 * @typedef {import('./note-forms.js').PuzzleSet} PuzzleSet
 * @typedef {PuzzleSet['items'][number]} Item
 */

/** @param {Item} item Tells it from the others in its set, wherever it is moved to. */
export const textOfItem = (item) => ('save' in item ? item.save : item.position);

/** @type {(fields?: Partial<PuzzleSet>) => PuzzleSet} It is not stored yet. */
export const newSet = (fields) => ({
  ...{ id: `set:${freshId()}`, stamp: 0, title: '', items: [], isMadeHere: true, isDeleted: false, answers: {} },
  ...fields,
});

/** @param {string} [id] By default, all. */
const findSets = async (id) =>
  (await findNotes(id)).filter((note) => 'items' in note).filter(({ isDeleted }) => !isDeleted);

/** The latest first. */
export const allSets = async () => (await findSets()).sort((a, b) => b.stamp - a.stamp);

/** @param {string} id */
export const storedSet = async (id) => (await findSets(id)).at(0);

/** @param {string} id */
export async function findSet(id) {
  const set = await storedSet(id);
  if (!set) throw failure('set-not-here');
  return set;
}

/** @param {PuzzleSet} set */
export const keepSet = (set) => keepNote({ ...set, stamp: nextStamp() });

/** Changes are made in the order in which they were asked for, each to the result of the last. */
let changing = Promise.resolve();

/** @type {(id: string, change: (set: PuzzleSet) => Partial<PuzzleSet>) => Promise<void>} It goes by the set as any tab last left it. */
export function changeSet(id, change) {
  const changed = changing.then(async () => {
    const set = await findSet(id);
    keepSet({ ...set, ...change(set) });
  });
  changing = changed.catch(() => {});
  return changed;
}
