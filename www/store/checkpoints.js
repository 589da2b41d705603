/** The checkpoints of long saves, in the database. */
import { transact } from './database.js';
import { StoredForm } from './form.js';
import { checkpointIn, checkpoints, GRACE_MS } from './long-saves.js';
import { hasShape, isText } from './shapes.js';
import { storedTexts } from './storage.js';

/** @type {StoredForm<{ key: string, madeAt: number, start: string }>} */
export const CHECKPOINT_FORM = new StoredForm('game', hasShape({ key: isText, start: isText }));

/** @type {(key: string, start: string) => Promise<void>} */
export async function keepCheckpoint(key, start) {
  await transact('readwrite', (transaction) =>
    transaction.objectStore('checkpoints').put(CHECKPOINT_FORM.write({ key, madeAt: Date.now(), start })),
  );
  checkpoints.set(key, start);
  clearAway().catch(() => {});
}

/** @param {string[]} keys */
export async function readCheckpoints(keys) {
  const found = await transact('readonly', (transaction) =>
    Promise.all(keys.map((key) => transaction.objectStore('checkpoints').get(key))),
  );
  for (const [at, key] of keys.entries()) checkpoints.set(key, CHECKPOINT_FORM.tryRead(found[at])?.start ?? null);
}

/** Drops those that no stored game names any more. */
export const clearAway = () =>
  transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('checkpoints');
    const old = await store.index('madeAt').getAllKeys(IDBKeyRange.upperBound(Date.now() - 2 * GRACE_MS));
    const named = old.length > 0 ? storedTexts().map(checkpointIn) : [];
    for (const key of old.map(String).filter((key) => !named.includes(key))) {
      checkpoints.delete(key);
      await store.delete(key);
    }
  });
