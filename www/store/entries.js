/** Finished games laid out flat, for lists and figures. */
import { makeProvenance } from './provenance.js';

/**
 * @typedef {import('./provenance.js').Provenance & import('./game.js').Measures
 *   & { id: string, save: string, endedAt: number, endStamp: number }} Entry
 */

/** @type {(games: import('./game.js').SavedGame[]) => Entry[]} Of those that are in the history. */
export const entriesOf = (games) =>
  games.flatMap(({ id, save, status, provenance, measures, endStamp }) =>
    status === 'ended' && measures
      ? { id, save, ...provenance, ...measures, endedAt: Number(provenance.endedAt), endStamp: Number(endStamp) }
      : [],
  );

/** @type {(entry: Entry) => import('./provenance.js').GameRecord} */
export const recordOf = (entry) => ({ id: entry.id, save: entry.save, provenance: makeProvenance(entry) });
