/** The rows of games, within one transaction. */
import { unwrap } from 'idb';
import { ifSound } from './form.js';
import { GAME_FORM, verify } from './game.js';
import { BRANCH, mergeCopies, trunkOf } from './merge.js';
import { END_LENGTH, PAGE_LENGTH, pagesIn, pagesInCommon, withoutPages } from './pages.js';
import { noteStamp } from './stamps.js';

/**
 * @typedef {import('./game.js').SavedGame} SavedGame
 * @typedef {ReturnType<typeof keysOf>} Keys
 * @typedef {import('./pages.js').CutGame & { keys?: Keys }} Row
 */

/** @param {SavedGame} game What the indexes find it by. Each index costs time, so most rows are in only two. */
function keysOf({ status, stamp, endStamp, giveUp, measures, provenance }) {
  // Tidying the list of unfinished games mends no streak. Deleting a finished game takes all of it out of the figures.
  const isGiveUpCounted = giveUp && (endStamp === null || (status === 'ended' && giveUp.stamp < endStamp));
  return {
    ended: status === 'ended' && measures ? /** @type {const} */ ([measures.group, Number(endStamp)]) : null,
    giveUp: isGiveUpCounted ? /** @type {const} */ ([giveUp.group, giveUp.stamp]) : null,
    status: status === 'ended' ? null : [status, stamp],
    day: provenance.day,
    fingerprint: measures?.fingerprint,
  };
}

/** @param {string} first part of a key. Gives all such keys whose second part, a number, is greater than `after`. */
export const keysUnder = (first, after = -1) => IDBKeyRange.bound([first, after], [first, Infinity], true);

/** @type {(first: string, last?: string) => IDBKeyRange} A branch's id sorts straight after that of its trunk. */
export const withBranches = (first, last = first) => IDBKeyRange.bound(first, `${last}${BRANCH}\uffff`);

/** @param {SavedGame} game It differs after any change but a tick of the clock. */
export const revisionOf = ({ save, stamp, giveUp, provenance }) =>
  [save.slice(-END_LENGTH), stamp, giveUp?.stamp, provenance.origin, provenance.assisted].join();

export class GameTable {
  /** How many of the rows that were read are damaged, and were left out. */
  damaged = 0;
  #rows;
  #pages;
  #totals;

  /** @param {import('./database.js').Transaction} transaction */
  constructor(transaction) {
    this.#rows = transaction.objectStore('games');
    this.#pages = transaction.objectStore('pages');
    this.#totals = transaction.objectStore('totals');
  }

  /** @type {(range?: IDBKeyRange | string | number, index?: keyof Keys) => Promise<SavedGame[]>} In the order of their keys. */
  async all(range, index) {
    return this.#whole(await (index ? this.#rows.index(index) : this.#rows).getAll(range));
  }

  /** @type {(range: IDBKeyRange, index: keyof Keys, most: number) => Promise<SavedGame[]>} The last comes first. */
  async last(range, index, most) {
    const rows = [];
    let cursor = await this.#rows.index(index).openCursor(range, 'prev');
    for (; cursor && rows.length < most; cursor = await cursor.continue()) rows.push(cursor.value);
    return this.#whole(rows);
  }

  /**
   * Writes changes, each to another game. Returns whether any had to be merged, as its row is no longer `earlier`.
   * @param {[game: SavedGame, earlier?: SavedGame][]} changes
   */
  async put(changes) {
    const areReplaced = await Promise.all(changes.map(([game, earlier]) => this.#replace(game, earlier)));
    for (const [at, [game]] of changes.entries()) if (!areReplaced[at]) await this.merge([game]);
    return areReplaced.includes(false);
  }

  /** @param {SavedGame[]} games They leave no tombstones. */
  remove(games) {
    return this.#write(
      [],
      games.map((game) => ({ ...game, pages: 0, keys: keysOf(game) })),
    );
  }

  /** @type {(game: SavedGame, earlier?: SavedGame) => Promise<boolean>} If its only row is still `earlier`. */
  async #replace(game, earlier) {
    const rows = await this.#rows.getAll(withBranches(trunkOf(game.id)));
    const stored = rows.length === 1 && GAME_FORM.tryRead(rows[0]);
    const isUnchanged = stored && earlier && stored.id === game.id && revisionOf(stored) === revisionOf(earlier);
    if (rows.length > 0 && !isUnchanged) return false;
    await this.#write([game], rows, isUnchanged ? pagesInCommon(game.save, earlier.save) : 0);
    return true;
  }

  /**
   * Merges copies into the rows, and returns those as they were and as they now are. A sound copy mends a damaged row.
   * @param {SavedGame[]} copies at least one. Every row between their ids is read.
   */
  async merge(copies) {
    /** @type {Map<string, SavedGame[]>} */
    const byTrunk = new Map();
    const add = (/** @type {SavedGame} */ copy) =>
      byTrunk.set(trunkOf(copy.id), [...(byTrunk.get(trunkOf(copy.id)) ?? []), copy]);
    copies.forEach(add);
    const trunks = [...byTrunk.keys()].sort();
    /** @type {Row[]} */
    const between = await this.#rows.getAll(withBranches(trunks[0], trunks.at(-1)));
    const rows = between.filter(({ id }) => byTrunk.has(trunkOf(String(id))));
    const before = (await this.#whole(rows)).filter((game) => ifSound(() => verify(game)));
    before.forEach(add);
    const after = [...byTrunk.values()].flatMap(mergeCopies);
    await this.#write(after, rows);
    return { before, after };
  }

  /** @param {Row[]} rows */
  async #whole(rows) {
    const games = [];
    for (const row of rows) {
      const game = GAME_FORM.tryRead(row);
      const start =
        game && row.pages > 0 ? await this.#pages.getAll(IDBKeyRange.bound([row.id, 0], [row.id, row.pages - 1])) : [];
      if (game) games.push({ ...game, save: start.join('') + game.save });
      else this.damaged++;
    }
    return games;
  }

  /** @type {(games: SavedGame[], replaced: Row[], pagesKept?: number) => Promise<unknown>} */
  #write(games, replaced, pagesKept = 0) {
    const rows = games.map((game) => ({
      ...GAME_FORM.write(withoutPages(game, pagesIn(game.save))),
      keys: keysOf(game),
    }));
    const ids = new Set(games.map(({ id }) => id));
    // A failed write fails its transaction, so a restore need not pay for a promise a row.
    const [rowStore, pageStore] = [unwrap(this.#rows), unwrap(this.#pages)];
    for (const { id } of replaced) if (!ids.has(id)) rowStore.delete(id);
    for (const row of rows) rowStore.put(row);
    for (const { id, save, stamp } of games) {
      noteStamp(stamp);
      for (let page = pagesKept; page < pagesIn(save); page++) {
        pageStore.put(save.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH), [id, page]);
      }
    }
    return this.#dropTotals([...replaced, ...rows]);
  }

  /** @param {Row[]} rows Cached totals go on from where they stopped, so only a change before that point spoils them. */
  async #dropTotals(rows) {
    /** @type {Map<string, number>} */
    const earliest = new Map();
    for (const key of rows.flatMap(({ keys }) => [keys?.ended, keys?.giveUp])) {
      if (key) earliest.set(key[0], Math.min(key[1], earliest.get(key[0]) ?? Infinity));
    }
    for (const [group, stamp] of earliest) {
      if ((await this.#totals.get(group))?.upTo >= stamp) await this.#totals.delete(group);
    }
  }
}
