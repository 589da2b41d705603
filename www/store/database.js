/** The way into IndexedDB: its schema, and transactions that outlast a closed connection and say when they must wait. */
import { openDB } from 'idb';
import { failure } from '../failure.js';
import { endTrouble, explainWait, troubleEvents, troubles } from '../trouble.js';
import { latestStamp, noteStamp } from './stamps.js';
import { PREFIX } from './storage.js';

/**
 * @typedef {import('idb').IDBPDatabase} Database
 * @typedef {import('idb').IDBPTransaction<unknown, string[], 'readwrite'>} Transaction
 * @typedef {'readonly' | 'readwrite' | 'durable'} Mode What is written outlasts a killed browser. A `durable` write
 * outlasts a power cut too, and waits for the disk.
 */

const VERSION = 7;
/** Stores of versions 1 to 6 get this before their names, and `released/upgrade.js` empties them. */
export const RELEASED = 'released-';

/** @param {Transaction} transaction Names the stores that hold an earlier release's finished games, if it has any. */
export const releasedHistoryIn = ({ objectStoreNames }) =>
  [`${RELEASED}games`, `${RELEASED}bundles`].filter((name) => objectStoreNames.contains(name));

/** @type {(database: Database, transaction: import('idb').IDBPTransaction<unknown, string[], 'versionchange'>) => void} */
function createStores(database, transaction) {
  const has = (/** @type {string} */ name) => database.objectStoreNames.contains(name);
  for (const name of ['games', 'bundles', 'checkpoints'].filter(has))
    transaction.objectStore(name).name = RELEASED + name;
  if (has('totals')) database.deleteObjectStore('totals');
  const games = database.createObjectStore('games', { keyPath: 'id' });
  for (const name of ['ended', 'giveUp', 'status', 'day', 'fingerprint']) games.createIndex(name, `keys.${name}`);
  for (const name of ['pages', 'totals', 'notes', 'stamps']) database.createObjectStore(name);
  if (!has('paths'))
    database.createObjectStore('paths', { keyPath: ['endedAt', 'id', 'size'] }).createIndex('id', 'id');
}

/** @type {Promise<Database> | null} */
let connection = null;
/** @type {Promise<unknown>} This tab's transactions go one by one, so that any wait in one is another tab's doing. */
let lastTransaction = Promise.resolve();
/** @type {Transaction | undefined} */
let running;
/** @type {Promise<unknown> | undefined} Pending while the browser keeps this page for its Back button. */
let pageReturn;

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function abortRunning() {
  try {
    running?.abort();
  } catch {
    // It has ended already.
  }
}

// Safari freezes such a page in the middle of a transaction, which would hold the stores against every other page.
addEventListener('pagehide', ({ persisted }) => {
  if (!persisted) return;
  pageReturn = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  abortRunning();
});

/** @param {Mode} mode */
async function begin(mode) {
  connection ??= openDB(`${PREFIX}history`, VERSION, {
    upgrade: (database, _from, _to, transaction) => createStores(database, transaction),
    // A later release in another tab wants to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  const database = await connection;
  await pageReturn;
  const transaction = database.transaction([...database.objectStoreNames], mode === 'readonly' ? mode : 'readwrite', {
    durability: mode === 'durable' ? 'strict' : 'relaxed',
  });
  running = /** @type {Transaction} */ (transaction);
  // Whoever uses the transaction hears of its failure.
  transaction.done.catch(() => {});
  // This first answer comes once no other tab holds the stores.
  noteStamp(Number(await transaction.objectStore('stamps').get('latest')) || 0);
  return running;
}

/** @type {<Result>(mode: Mode, work: (transaction: Transaction) => Promise<Result>) => Promise<Result>} */
async function attempt(mode, work) {
  try {
    const transaction = await explainWait(begin(mode), 'history', 'history-busy');
    const result = await work(transaction);
    if (mode !== 'readonly') await transaction.objectStore('stamps').put(latestStamp(), 'latest');
    await transaction.done;
    endTrouble('history');
    return result;
  } catch (error) {
    disconnect();
    abortRunning();
    throw error;
  }
}

/**
 * All or nothing. `work` may run twice: iOS closes connections without a word, so a failure gets a new one.
 * @type {<Result>(mode: Mode, work: (transaction: Transaction) => Promise<Result>) => Promise<Result>}
 */
export function transact(mode, work) {
  const result = lastTransaction
    .then(() => attempt(mode, work).catch(() => attempt(mode, work)))
    .catch((error) => {
      throw error?.name === 'VersionError' ? failure('newer-history') : failure('history-refused');
    });
  lastTransaction = result.catch(() => {});
  return result;
}

/** Opens the database ahead of its first use, which then reports any failure. */
export const connect = () => transact('readonly', async () => {}).catch(() => {});

/**
 * For what the player can do without the database: undefined if that fails, or once they are told that it is held.
 * @type {<Result>(reading: Promise<Result>) => Promise<Result | undefined>}
 */
export function ifReachable(reading) {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    const stopIfHeld = () => Object(troubles.get('history')?.error).code === 'history-busy' && resolve(undefined);
    reading.then(resolve, () => resolve(undefined));
    troubleEvents.on('change', stopIfHeld, waiting.signal);
    stopIfHeld();
  }).finally(() => waiting.abort());
}
