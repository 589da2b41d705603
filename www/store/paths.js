/** The pointer's paths, kept apart from the games and within a budget. */
import { transact } from './database.js';
import { ENTRY_FORM } from './entries.js';
import { GameTable } from './game-table.js';
import { decodePath, encodePath, PATH_FORM } from './path-form.js';
import { recordHolders } from './records.js';

/** @typedef {import('./path-form.js').StoredPath} StoredPath */

/** About 400 Expert games. Past it they are cut to the lower figure, so that this is seldom needed. */
const BUDGET = { most: 16 * 2 ** 20, afterPruning: 14 * 2 ** 20 };

/** @param {StoredPath[]} paths A game keeps the path that it has. */
export const addPaths = (paths) =>
  transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('paths');
    for (const path of paths) if (!(await store.index('id').getKey(path.id))) await store.put(PATH_FORM.write(path));
    await prune(transaction);
  });

/** @param {import('./database.js').Transaction} transaction */
async function prune(transaction) {
  const [store, games] = [transaction.objectStore('paths'), new GameTable(transaction)];
  const oldestFirst = /** @type {[endedAt: number, id: string, size: number][]} */ (await store.getAllKeys());
  let total = oldestFirst.reduce((sum, [, , size]) => sum + size, 0);
  if (total <= BUDGET.most) return;
  // A record of the whole history is one among the games with a path too, so the others need not be read.
  const entries = await Promise.all(oldestFirst.map(([, id]) => games.get(id)));
  const holders = recordHolders(entries.flatMap((entry) => ENTRY_FORM.tryRead(entry) ?? []));
  for (const key of oldestFirst) {
    if (total <= BUDGET.afterPruning || holders.has(key[1])) continue;
    await store.delete(key);
    total -= key[2];
  }
}

/** @type {(game: import('./provenance.js').GameRecord, triples: ArrayLike<number>) => Promise<void>} */
export async function keepPath({ id, provenance }, triples) {
  const points = encodePath(triples);
  // One huge replay must not push out all the others.
  if (points.length <= BUDGET.most / 16)
    await addPaths([{ id, endedAt: Number(provenance.endedAt), size: points.length, points }]);
}

/** @param {string} id of a game */
export async function findPath(id) {
  const path = PATH_FORM.tryRead(
    await transact('readonly', (transaction) => transaction.objectStore('paths').index('id').get(id)),
  );
  return path && decodePath(path.points);
}

export const allPaths = () => transact('readonly', (transaction) => transaction.objectStore('paths').getAll());
