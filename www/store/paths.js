/** The pointer's paths. One takes forty times the room of its game, so they stop first when room runs short. */
import { decodePath, encodePath } from '../engine/path-text.js';
import { failure } from '../failure.js';
import { wordsFrom } from '../language.js';
import { endTrouble, reportTrouble } from '../trouble.js';
import { transact } from './database.js';
import { PATH_FORM } from './path-form.js';

// For the words of its errors.
wordsFrom('jobs');

/** @typedef {import('./path-form.js').StoredPath} StoredPath */

/** The rest of the browser's quota is left for games. */
const SHARE_OF_QUOTA = 0.9;

/** @param {StoredPath[]} paths A game keeps the path that it has. If there is no room for them, the player is told. */
export async function addPaths(paths) {
  if (paths.length === 0) return;
  const { usage = 0, quota = Infinity } = (await navigator.storage?.estimate?.()) ?? {};
  if (paths.reduce((sum, { size }) => sum + size, usage) > SHARE_OF_QUOTA * quota) {
    return reportTrouble('paths', { error: failure('no-room-for-paths'), wayOn: ['paths.delete', deleteOlderPaths] });
  }
  await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('paths');
    const byId = [...new Map(paths.toReversed().map((path) => [path.id, path])).values()];
    const keys = await Promise.all(byId.map(({ id }) => store.index('id').getKey(id)));
    await Promise.all(byId.map((path, at) => keys[at] || store.put(PATH_FORM.write(path))));
  });
}

async function deleteOlderPaths() {
  await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('paths');
    const oldestFirst = await store.getAllKeys();
    if (oldestFirst.length > 0) await store.delete(IDBKeyRange.upperBound(oldestFirst[(oldestFirst.length - 1) >> 1]));
  });
  endTrouble('paths');
}

/** @type {(game: import('./provenance.js').GameRecord, points: string) => StoredPath} */
export const pathOf = ({ id, provenance }, points) => ({
  id,
  endedAt: Number(provenance.endedAt),
  size: points.length,
  points,
});

/** @type {(game: import('./provenance.js').GameRecord, triples: ArrayLike<number>) => Promise<void>} */
export const keepPath = (game, triples) => addPaths([pathOf(game, encodePath(triples))]);

/** @param {string} id of a game */
export async function findPath(id) {
  const path = PATH_FORM.tryRead(
    await transact('readonly', (transaction) => transaction.objectStore('paths').index('id').get(id)),
  );
  return path && decodePath(path.points);
}

export const allPaths = () => transact('readonly', (transaction) => transaction.objectStore('paths').getAll());
