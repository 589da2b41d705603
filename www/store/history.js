/** The finished games and their figures, and changes to many games at once. All of this needs the database. */
import { ifReachable, RELEASED, transact } from './database.js';
import { entriesOf } from './entries.js';
import { tellAllTabs } from './events.js';
import { isUnfinished } from './game.js';
import { GameTable, keysUnder } from './game-table.js';
import { flushGames, unfinishedGames, withWaiting } from './games.js';
import { REPLAY_GROUPS } from './rules.js';
import { siftGames } from './sift.js';
import { nextStamp } from './stamps.js';
import { count, emptyTotals, TOTALS_FORM } from './totals.js';
import { foldTwins, replayKeys } from './twins.js';
import { upgraded } from './upgrade.js';

/**
 * @typedef {import('./game.js').SavedGame} SavedGame
 * @typedef {import('./database.js').Transaction} Transaction
 */

/** @type {<Result>(mode: import('./database.js').Mode, work: (table: GameTable, transaction: Transaction) => Promise<Result>) => Promise<Result>} */
export async function withAllGames(mode, work) {
  await upgraded();
  await flushGames();
  return transact(mode, (transaction) => work(new GameTable(transaction), transaction));
}

/**
 * Merges the games that `read` hands over, and returns its result with their rows as they were and as they now are. If it
 * is cut off, what has been merged stays, and it can be done again.
 * @template Result
 * @param {(merge: (games: SavedGame[]) => Promise<void>) => Promise<Result>} read
 */
export async function mergeGames(read) {
  const [before, after] = /** @type {Map<string, SavedGame>[]} */ ([new Map(), new Map()]);
  await flushGames();
  try {
    const result = await read(async (games) => {
      const rows = await transact('durable', async (transaction) => {
        const table = new GameTable(transaction);
        const single = await foldTwins(table, games);
        return single.length > 0 ? table.merge(single) : { before: [], after: [] };
      });
      for (const game of rows.before) if (!after.has(game.id)) before.set(game.id, game);
      for (const game of rows.after) after.set(game.id, game);
    });
    return { result, before, after };
  } finally {
    tellAllTabs('games', 'merged', 'history');
  }
}

/** @type {(tombstone: SavedGame) => SavedGame} */
const undeleted = (game) => ({ ...game, status: game.endStamp === null ? 'live' : 'ended', stamp: nextStamp() });

/** @param {SavedGame[]} tombstones */
export const undelete = (tombstones) => mergeGames((merge) => siftGames(tombstones, undeleted, merge));

/** @type {(table: GameTable, transaction: Transaction, group: string) => Promise<import('./totals.js').Totals | null>} */
async function totalsOf(table, transaction, group) {
  const cache = transaction.objectStore('totals');
  const cached = TOTALS_FORM.tryRead(await cache.get(group));
  const since = keysUnder(group, cached?.upTo);
  const entries = entriesOf(await table.all(since, 'ended'));
  const givenUp = await table.all(since, 'giveUp');
  const totals = cached ?? (entries.length > 0 ? emptyTotals(entries[0]) : null);
  if (!totals || entries.length + givenUp.length === 0) return totals;
  count(totals, [
    ...entries.map((entry) => ({ id: entry.id, stamp: entry.endStamp, entry })),
    ...givenUp.map(({ id, giveUp }) => ({ id, stamp: Number(giveUp?.stamp) })),
  ]);
  await cache.put(TOTALS_FORM.write(totals), group);
  return totals;
}

/** The totals of every group that has a finished game. Only games that are new since the last time are read. */
export const allTotals = ({ withReplays = false } = {}) =>
  withAllGames('readwrite', async (table, transaction) => {
    const groups = [];
    let cursor = await transaction.objectStore('games').index('ended').openKeyCursor();
    for (; cursor; cursor = await cursor.continue([groups[groups.length - 1], Infinity]))
      groups.push(Object(cursor.key)[0]);
    const wanted = groups.filter((group) => withReplays || !group.startsWith(REPLAY_GROUPS));
    const all = await Promise.all(wanted.map((group) => totalsOf(table, transaction, group)));
    return all.filter((totals) => totals !== null);
  });

/** @type {(group: string, most: number) => Promise<{ entries: import('./entries.js').Entry[], damaged: number, hasMore: boolean }>} The newest first. */
export const latestGames = (group, most) =>
  withAllGames('readonly', async (table) => {
    const entries = entriesOf(await table.last(keysUnder(group), 'ended', most + 1));
    return { entries: entries.slice(0, most), damaged: table.damaged, hasMore: entries.length + table.damaged > most };
  });

/** @param {string} group Gives its games, the oldest first. */
export const gamesOfGroup = (group) =>
  withAllGames('readonly', async (table) => entriesOf(await table.all(keysUnder(group), 'ended')));

/** Every row, of any status. */
export const allGames = () =>
  withAllGames('readonly', async (table) => ({ games: await table.all(), damaged: table.damaged }));

/** @param {SavedGame['status']} status of any but finished games */
export async function idsOfGames(status) {
  await flushGames();
  return transact('readonly', (transaction) =>
    transaction.objectStore('games').index('status').getAllKeys(keysUnder(status)),
  );
}

/** Of the replays that the player says are theirs. */
export const idsOfClaimed = () =>
  transact('readonly', (transaction) =>
    transaction.objectStore('games').index('ended').getAllKeys(replayKeys('claimed')),
  );

/** @param {string} butFor the id of the game on the board */
export async function countUnfinished(butFor) {
  const live = await unfinishedGames();
  const givenUp =
    (await ifReachable(idsOfGames('given-up'))) ??
    withWaiting([])
      .filter(isUnfinished)
      .map(({ id }) => id);
  return [...new Set([...live.map(({ id }) => id), ...givenUp])].filter((id) => id !== butFor).length;
}

/** Erases all but the unfinished games. It leaves no tombstones, so a backup brings everything back. */
export async function eraseHistory() {
  await withAllGames('durable', async (table, transaction) => {
    const unfinished = await Promise.all(['live', 'given-up'].map((status) => table.all(keysUnder(status), 'status')));
    const isErased = (/** @type {string} */ name) =>
      name.startsWith(RELEASED) || /^(games|pages|totals|paths)$/.test(name);
    await Promise.all(
      [...transaction.objectStoreNames].filter(isErased).map((name) => transaction.objectStore(name).clear()),
    );
    if (unfinished.flat().length > 0) await table.merge(unfinished.flat());
  });
  tellAllTabs('games', 'history');
}
