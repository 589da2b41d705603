/** Every finished game. A game and its totals change in one transaction, which two tabs take in turns. */
import { Emitter } from '../emitter.js';
import { transact } from './database.js';
import { ENTRY_FORM, makeEntry, reconcile, recordOf } from './entries.js';
import { GameTable, oldestFirst } from './game-table.js';
import { helpIn, lastQuit } from './ledger.js';
import { withHelpOf } from './provenance.js';
import { count, emptyTotals, isStreakBroken, TOTALS_FORM } from './totals.js';

/**
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {import('./totals.js').Totals} Totals
 * @typedef {import('./database.js').Transaction} Transaction
 */

const MIGRATED_AT_ONCE = 200;

/** @type {Emitter<{ change: [] }>} In this tab or any other. */
export const historyEvents = new Emitter();
const otherTabs = new BroadcastChannel('minesweeper:history');
otherTabs.onmessage = () => historyEvents.emit('change');

/** @type {<Result>(work: (transaction: Transaction) => Promise<Result>) => Promise<Result>} */
async function change(work) {
  const result = await transact('readwrite', work);
  otherTabs.postMessage(null);
  historyEvents.emit('change');
  return result;
}

/** @type {<Result>(work: (games: GameTable) => Promise<Result>) => Promise<Result>} */
const lookUp = (work) => transact('readonly', (transaction) => work(new GameTable(transaction)));

/**
 * Sorts what was read into games and a count of damaged entries.
 * @param {unknown[]} stored
 */
function sift(stored) {
  const entries = stored.flatMap((value) => ENTRY_FORM.tryRead(value) ?? []);
  return { entries, damaged: stored.length - entries.length };
}

/** @type {(transaction: Transaction, group: string) => Promise<Totals | null>} Null if the group is empty. */
async function recount(transaction, group) {
  const { entries } = sift(await new GameTable(transaction).ofGroup(group));
  return keepTotals(transaction, group, entries);
}

/** @type {(transaction: Transaction, group: string, entries: Entry[]) => Promise<Totals | null>} Of all its games, the oldest first. */
async function keepTotals(transaction, group, entries) {
  const totals = entries.length > 0 ? entries.reduce(count, emptyTotals(entries[0].rules)) : null;
  const store = transaction.objectStore('totals');
  await (totals ? store.put(TOTALS_FORM.write(totals)) : store.delete(group));
  return totals;
}

/**
 * Keeps a game, once however often it is called, and returns its group's totals. An unfinished one is not kept.
 * @param {import('./provenance.js').GameRecord} record
 */
export async function addGame(record) {
  const entry = makeEntry(record);
  if (!entry) return null;
  return change(async (transaction) => {
    const [games, store] = [new GameTable(transaction), transaction.objectStore('totals')];
    const holder = ENTRY_FORM.tryRead(await games.get(entry.id));
    const isLatest = !holder && !(await games.hasLaterThan(entry));
    const totals = TOTALS_FORM.tryRead(await store.get(entry.group));
    const quitAt = lastQuit(entry.group, entry.id);
    if (totals && quitAt <= entry.endedAt && isStreakBroken(totals, quitAt)) entry.followsQuit = true;
    const changed = reconcile(entry, holder);
    for (const each of changed) await games.put(each);
    if (totals && changed.length === 0) return totals;
    if (!totals || !isLatest) return recount(transaction, entry.group);
    await store.put(count(totals, entry));
    return totals;
  });
}

/**
 * Adds the games that are not here yet, and returns how many those were.
 * @param {Entry[]} entries
 * @param {import('./ledger.js').Line[]} [ledger] a win on one device is no record if its game had help on the other
 * @param {(share: number) => void} [onProgress]
 */
export const mergeGames = (entries, ledger = [], onProgress = () => {}) =>
  change(async (transaction) => {
    const games = new GameTable(transaction);
    const stored = await games.all();
    const known = new Map(sift(stored).entries.map((entry) => [entry.id, entry]));
    const before = known.size;
    /** @param {Entry} entry */
    function merge(entry) {
      const outcome = reconcile(entry, known.get(entry.id));
      for (const each of outcome) known.set(each.id, each);
      return outcome;
    }
    /** @param {import('./ledger.js').Line} line */
    function noteHelp(line) {
      const entry = known.get(line.id);
      return entry?.won ? merge(withHelpOf(entry, helpIn(line))) : [];
    }
    const changed = new Set([...entries.flatMap(merge), ...ledger.flatMap(noteHelp)]);
    const inOrder = [...known.values()].sort(oldestFirst);
    const taken = new Set(stored.map(({ id }) => id));
    const unstored = inOrder.filter((entry) => changed.has(entry));
    for (const entry of unstored) if (taken.has(entry.id)) await games.put(entry);
    await games.addAll(
      unstored.filter(({ id }) => !taken.has(id)),
      onProgress,
    );
    for (const group of new Set(unstored.map((entry) => entry.group))) {
      await keepTotals(
        transaction,
        group,
        inOrder.filter((entry) => entry.group === group),
      );
    }
    return known.size - before;
  });

/** @param {Entry} entry */
export const deleteGame = ({ id, group }) =>
  change(async (transaction) => {
    await new GameTable(transaction).delete(id);
    await recount(transaction, group);
  });

export const deleteAllGames = () =>
  change((transaction) =>
    Promise.all(['games', 'bundles', 'totals', 'paths'].map((name) => transaction.objectStore(name).clear())),
  );

/** Every group's totals. Damaged ones are counted afresh. */
export async function allTotals() {
  const stored = await transact('readonly', (transaction) => transaction.objectStore('totals').getAll());
  /** @param {{ group: string }} totals */
  const mended = (totals) =>
    TOTALS_FORM.tryRead(totals) ?? transact('readwrite', (transaction) => recount(transaction, totals.group));
  return (await Promise.all(stored.map(mended))).filter((totals) => totals !== null);
}

/**
 * A group's latest games, the newest first.
 * @param {string} group
 * @param {number} most
 */
export const latestGames = (group, most) =>
  lookUp(async (games) => {
    const stored = await games.latest(group, most + 1);
    return { ...sift(stored.slice(0, most)), hasMore: stored.length > most };
  });

/**
 * A group's games, the oldest first. Migrating a win replays it, so old entries are stored anew, a few at a time.
 * @param {string} group
 */
export async function gamesOfGroup(group) {
  const read = () => lookUp((games) => games.ofGroup(group));
  const stored = await read();
  const old = stored.filter((entry) => entry.won && Object(entry).version < ENTRY_FORM.version);
  for (let at = 0; at < old.length; at += MIGRATED_AT_ONCE) {
    await transact('readwrite', async (transaction) => {
      const games = new GameTable(transaction);
      // Another tab may have changed them meanwhile.
      const fresh = await Promise.all(old.slice(at, at + MIGRATED_AT_ONCE).map(({ id }) => games.get(id)));
      for (const entry of sift(fresh).entries) await games.put(entry);
    });
  }
  return sift(old.length > 0 ? await read() : stored).entries;
}

/** Every game, the oldest first. */
export async function allGames() {
  const sifted = sift(await lookUp((games) => games.all()));
  sifted.entries.sort(oldestFirst);
  return sifted;
}

/** Every attempt at a daily board or puzzle. */
export const dailyGames = async () => sift(await lookUp((games) => games.ofDays())).entries;

/** @param {string} id */
export async function findRecord(id) {
  const entry = ENTRY_FORM.tryRead(await lookUp((games) => games.get(id)));
  return entry && recordOf(entry);
}
