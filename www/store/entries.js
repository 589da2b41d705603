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

/**
 * When a game began. Version 1 noted only the end, and of a replay without a date the end says nothing.
 * @type {(provenance: import('./provenance.js').Provenance, timeMs: number) => number | null}
 */
export const startOf = ({ own, startedAt, endedAt }, timeMs) =>
  startedAt ?? (own ? Math.max(0, (endedAt ?? Date.now()) - timeMs) : null);
