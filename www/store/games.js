/** Keeping games and finding them. All of this goes on working, from the journal, while the database does not. */
import { ifReachable, transact } from './database.js';
import { tellAllTabs, tellOtherTabs } from './events.js';
import { ifSound } from './form.js';
import { GAME_FORM, isUnfinished, isWorthKeeping, verify } from './game.js';
import { GameTable, keysUnder, revisionOf, withBranches } from './game-table.js';
import { Journal } from './journal.js';
import { BRANCH, isSameLineOfPlay, joinCopies, trunkOf } from './merge.js';
import { END_LENGTH, pagesInCommon, withoutPages, withPagesOf } from './pages.js';
import { nextStamp, noteStamp } from './stamps.js';
import { reportUnreadable } from './storage.js';

/** @typedef {import('./game.js').SavedGame} SavedGame */

/** @type {Map<string, SavedGame | undefined>} For each game that waits, what the database is thought to hold. */
const stored = new Map();

/** @type {(game: SavedGame, earlier?: SavedGame) => import('./pages.js').CutGame} */
const changeFrom = (game, earlier) => withoutPages(game, pagesInCommon(game.save, earlier?.save));

/** @type {Journal<SavedGame>} */
const journal = new Journal('game', (game) => GAME_FORM.write(changeFrom(game, stored.get(game.id))), writeGames);

/** @param {SavedGame[]} games */
async function writeGames(games) {
  const writing = transact('readwrite', (transaction) =>
    new GameTable(transaction).put(games.map((game) => [game, stored.get(game.id)])),
  );
  // The journal then has to hold each game whole.
  writing.catch(() => stored.clear());
  const hasMerged = await writing;
  for (const game of games) {
    if (journal.waiting.get(game.id) === game) stored.delete(game.id);
    else stored.set(game.id, game);
  }
  tellAllTabs('games');
  if (hasMerged) tellAllTabs('merged');
  if (hasMerged || games.some(({ status }) => status !== 'live')) tellAllTabs('history');
}

/**
 * Stores a game, at once. A copy that is behind the stored one adds only its facts.
 * @param {SavedGame} game
 * @param {SavedGame} [earlier] the same game before this change, which saves a merge
 */
export function keepGame(game, earlier) {
  const waiting = journal.waiting.get(game.id);
  noteStamp(game.stamp);
  if (!waiting) stored.set(game.id, earlier);
  if (!waiting || (earlier && revisionOf(earlier) === revisionOf(waiting))) journal.add(game);
  else if (isSameLineOfPlay(game, waiting)) {
    stored.delete(game.id);
    journal.add(joinCopies(game, waiting));
  } else journal.add({ ...game, id: trunkOf(game.id) + BRANCH + game.save.slice(-END_LENGTH) });
  tellOtherTabs('played', changeFrom(game, earlier));
}

/** @type {(game: SavedGame, status: SavedGame['status']) => void} */
export const setStatus = (game, status) => keepGame({ ...game, status, stamp: nextStamp() }, game);

/** Takes over what others have left in the journal, and writes all that waits. Returns what still does. */
export async function flushGames() {
  for (const { entry, drop } of journal.leftOver((left) => ({ ...GAME_FORM.read(left), pages: Object(left).pages }))) {
    const reading = entry.pages > 0 && transact('readonly', (transaction) => new GameTable(transaction).all(entry.id));
    const rows = reading ? await ifReachable(reading) : [];
    if (!rows) continue;
    // After a kill, an entry may be older than the pages that are there.
    const game = ifSound(() => verify(withPagesOf(entry, rows[0]?.save ?? '')));
    if (game) keepGame(game);
    else drop();
  }
  await ifReachable(journal.flush());
  return [...journal.waiting.values()];
}

/** @type {(games: SavedGame[]) => SavedGame[]} With those that the database has yet to take. */
export function withWaiting(games) {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const game of journal.waiting.values()) byId.set(game.id, joinCopies(game, byId.get(game.id) ?? game));
  return [...byId.values()];
}

/** @type {(read: (table: GameTable) => Promise<SavedGame[]>, isWanted: (game: SavedGame) => unknown) => Promise<SavedGame[]>} */
export async function findGames(read, isWanted) {
  await flushGames();
  const found = await ifReachable(transact('readonly', (transaction) => read(new GameTable(transaction))));
  return withWaiting(found ?? []).filter(isWanted);
}

/** @param {string} id Gives that game and its branches, deleted or not. */
export const linesOf = (id) =>
  findGames(
    (table) => table.all(withBranches(trunkOf(id))),
    (game) => trunkOf(game.id) === trunkOf(id),
  );

/** @param {string} id */
export const findGame = async (id) => (await linesOf(id)).find((game) => game.id === id && game.status !== 'deleted');

/** @param {string} [day] Gives every try at its board and puzzle, deleted or not. By default, those of all days. */
export const dailyGames = (day) =>
  findGames(
    (table) => table.all(day, 'day'),
    ({ provenance }) => (day ? provenance.day === day : provenance.day),
  );

/** @param {number} givenUp Gives all live games and so many that were given up, the latest first. */
export async function unfinishedGames(givenUp = 0) {
  /** @param {GameTable} table */
  const read = async (table) => [
    ...(await table.all(keysUnder('live'), 'status')),
    ...(await table.last(keysUnder('given-up'), 'status', givenUp)),
  ];
  const games = await findGames(read, (game) => (givenUp > 0 ? isUnfinished(game) : game.status === 'live'));
  return games.filter(isWorthKeeping).sort((a, b) => b.stamp - a.stamp);
}

/**
 * The game, or undefined if its save does not load. It is then set aside, as a tombstone that a sound copy replaces.
 * @param {SavedGame | undefined} game
 */
export function unlessDamaged(game) {
  if (!game || ifSound(() => verify(game))) return game;
  setStatus(game, 'deleted');
  reportUnreadable();
}
