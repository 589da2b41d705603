/** The way into IndexedDB: its schema, and transactions that outlast a closed connection and say when they must wait. */
import { openDB } from 'idb';
import { failure } from '../failure.js';
import { endTrouble, explainWait } from '../trouble.js';
import { ENTRY_FORM } from './entries.js';
import { PREFIX } from './storage.js';

/**
 * @typedef {import('idb').IDBPDatabase} Database
 * @typedef {import('idb').IDBPTransaction<unknown, string[], 'readwrite'>} Transaction
 * @typedef {import('idb').IDBPTransaction<unknown, string[], 'versionchange'>} Upgrading
 */

const STORES = ['games', 'bundles', 'totals', 'paths', 'checkpoints'];

/**
 * Daily games have a group of their own, which the index has to know. Totals that hold only their key are counted
 * afresh when they are next read.
 * @param {Upgrading} transaction
 */
async function regroupDailyGames(transaction) {
  const [games, totals] = ['games', 'totals'].map((name) => transaction.objectStore(name));
  for (const stored of await games.index('day').getAll()) {
    const entry = ENTRY_FORM.tryRead(stored);
    if (entry) await Promise.all([games.put(entry), ...[stored, entry].map(({ group }) => totals.put({ group }))]);
  }
}

/**
 * One step a version. Values are otherwise brought up to date as they are read.
 * @type {((database: Database, transaction: Upgrading) => void)[]}
 */
const UPGRADES = [
  (database) => {
    const games = database.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('group', ['group', 'endedAt']);
    games.createIndex('day', 'day');
    database.createObjectStore('totals', { keyPath: 'group' });
  },
  // The same stores. A tab that still runs version 1 must be shut out, or it would leave newer entries out of totals.
  () => {},
  // A failure ends the transaction, and so the opening, which reports it.
  (_, transaction) => regroupDailyGames(transaction).catch(() => {}),
  // The keys alone give every path's age and size.
  (database) => database.createObjectStore('paths', { keyPath: ['endedAt', 'id', 'size'] }).createIndex('id', 'id'),
  (database) => database.createObjectStore('checkpoints', { keyPath: 'key' }).createIndex('madeAt', 'madeAt'),
  (database) => {
    const bundles = database.createObjectStore('bundles', { keyPath: 'key', autoIncrement: true });
    bundles.createIndex('group', ['group', 'endedAt']);
    bundles.createIndex('id', 'ids', { multiEntry: true });
  },
];

/** @type {Promise<Database> | null} */
let connection = null;
/** @type {Promise<unknown>} This tab's transactions go one by one, so that any wait in one is another tab's doing. */
let lastTransaction = Promise.resolve();

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  connection ??= openDB(`${PREFIX}history`, UPGRADES.length, {
    upgrade(database, oldVersion, _, transaction) {
      // Merely looking for a database that is not there leaves an empty one of version 1.
      const done = database.objectStoreNames.length > 0 ? oldVersion : 0;
      for (const upgrade of UPGRADES.slice(done)) upgrade(database, transaction);
    },
    // A later release in another tab wants to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  const transaction = (await connection).transaction(STORES, mode, { durability: 'strict' });
  // Whoever uses the transaction hears of its failure.
  transaction.done.catch(() => {});
  // Its first answer comes once no other tab holds the stores.
  await transaction.objectStore('totals').getKey('');
  return /** @type {Transaction} */ (transaction);
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
async function attempt(mode, work) {
  let transaction;
  try {
    transaction = await explainWait(begin(mode), 'history', 'history-busy');
    const result = await work(transaction);
    await transaction.done;
    endTrouble('history');
    return result;
  } catch (error) {
    disconnect();
    try {
      transaction?.abort();
    } catch {
      // The failure has ended it already.
    }
    throw error;
  }
}

/**
 * All or nothing. `work` may run twice: iOS closes connections without a word, so a failure gets a new one.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(transaction: Transaction) => Promise<Result>} work
 * @returns {Promise<Result>}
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
