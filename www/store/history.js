/** Every finished game, in IndexedDB. A game and its totals change in one transaction, which two tabs take in turns. */
import { openDB } from 'idb';
import { failure } from '../failure.js';
import { isEntry } from './entries.js';
import { PREFIX } from './local.js';
import { count, emptyTotals, isTotals } from './totals.js';

/**
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {import('./totals.js').Totals} Totals
 * @typedef {import('idb').IDBPTransaction<unknown, string[], 'readwrite'>} Transaction
 */

/** @type {Promise<import('idb').IDBPDatabase> | null} */
let connection = null;

async function connect() {
  const forget = () => {
    connection?.then((database) => database.close()).catch(() => {});
    connection = null;
  };
  try {
    connection ??= openDB(`${PREFIX}history`, 1, {
      upgrade(database) {
        const games = database.createObjectStore('games', { keyPath: 'id' });
        games.createIndex('group', ['group', 'endedAt']);
        games.createIndex('day', 'day');
        database.createObjectStore('totals', { keyPath: 'group' });
      },
      // A later release in another tab wants to upgrade.
      blocking: forget,
      terminated: forget,
    });
    return await connection;
  } catch {
    forget();
    throw failure('history-refused');
  }
}

/**
 * All or nothing.
 * @template Result
 * @param {(transaction: Transaction) => Promise<Result>} work
 */
async function change(work) {
  const transaction = (await connect()).transaction(['games', 'totals'], 'readwrite', { durability: 'strict' });
  const committed = transaction.done.then(
    () => true,
    () => false,
  );
  try {
    const result = await work(transaction);
    if (await committed) return result;
  } catch {
    // Aborting throws in its turn if the failure has ended the transaction already.
    await Promise.resolve()
      .then(() => transaction.abort())
      .catch(() => {});
  }
  throw failure('history-refused');
}

/** @param {string} group */
const inGroup = (group) => IDBKeyRange.bound([group, 0], [group, Number.POSITIVE_INFINITY]);

/** @type {(transaction: Transaction, group: string) => Promise<Totals>} */
async function recount(transaction, group) {
  const entries = await transaction.objectStore('games').index('group').getAll(inGroup(group));
  const totals = entries.filter(isEntry).reduce(count, emptyTotals(group));
  const store = transaction.objectStore('totals');
  await (totals.kept > 0 ? store.put(totals) : store.delete(group));
  return totals;
}

/**
 * Keeps a game, once however often it is called, and returns its group's totals.
 * @param {Entry} game
 * @param {Entry} [runnerUp] kept in its place if another game has taken its id
 */
export const addGame = (game, runnerUp) =>
  change(async (transaction) => {
    const [games, store] = [transaction.objectStore('games'), transaction.objectStore('totals')];
    const holder = await games.get(game.id);
    const entry =
      runnerUp && holder && (holder.endedAt !== game.endedAt || holder.save !== game.save) ? runnerUp : game;
    const isNew = !(await games.getKey(entry.id));
    if (isNew) await games.add(entry);
    const totals = await store.get(entry.group);
    if (!isTotals(totals)) return recount(transaction, entry.group);
    if (isNew) await store.put(count(totals, entry));
    return totals;
  });

/**
 * Adds the games that are not here yet, and returns how many those were.
 * @param {Entry[]} entries
 */
export const mergeGames = (entries) =>
  change(async (transaction) => {
    const games = transaction.objectStore('games');
    const known = new Set((await games.getAll()).filter(isEntry).map(({ id }) => id));
    const fresh = entries.filter(({ id }) => !known.has(id) && known.add(id));
    await Promise.all(fresh.map((entry) => games.put(entry)));
    for (const group of new Set(fresh.map((entry) => entry.group))) await recount(transaction, group);
    return fresh.length;
  });

/** @param {Entry} entry */
export const deleteGame = ({ id, group }) =>
  change(async (transaction) => {
    await transaction.objectStore('games').delete(id);
    await recount(transaction, group);
  });

export const deleteAllGames = () =>
  change((transaction) => Promise.all(['games', 'totals'].map((name) => transaction.objectStore(name).clear())));

/** Every group's totals. Damaged ones are counted afresh. */
export async function allTotals() {
  const stored = await (await connect()).getAll('totals');
  /** @param {{ group: string }} totals */
  const mended = (totals) => (isTotals(totals) ? totals : change((transaction) => recount(transaction, totals.group)));
  return Promise.all(stored.map((totals) => mended(totals)));
}

/**
 * Sorts what was read into games and a count of damaged entries.
 * @param {unknown[]} stored
 */
function sift(stored) {
  const entries = stored.filter(isEntry);
  return { entries, damaged: stored.length - entries.length };
}

/**
 * A group's latest games, the newest first.
 * @param {string} group
 * @param {number} most
 */
export async function latestGames(group, most) {
  const stored = [];
  let cursor = await (await connect()).transaction('games').store.index('group').openCursor(inGroup(group), 'prev');
  for (; cursor && stored.length < most; cursor = await cursor.continue()) stored.push(cursor.value);
  return { ...sift(stored), hasMore: cursor !== null };
}

/** Every game, the oldest first. */
export async function allGames() {
  const sifted = sift(await (await connect()).getAll('games'));
  sifted.entries.sort((a, b) => a.endedAt - b.endedAt);
  return sifted;
}

/** Every attempt at a daily board. */
export const dailyGames = async () => sift(await (await connect()).getAllFromIndex('games', 'day')).entries;

/** @param {string} id */
export const findGame = async (id) => sift([await (await connect()).get('games', id)]).entries.at(0);
