/**
 * The history's games, within one transaction. The database takes records slowly, whatever their size, so games that
 * come in bulk are kept in bundles. A game is in one bundle or has a record of its own, never both.
 */
import { BUNDLE_SIZE, bundleOf, unbundle } from './bundles.js';

/**
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {import('./bundles.js').Bundle} Bundle
 */

/** @param {string} group */
const inGroup = (group, since = 0) => IDBKeyRange.bound([group, since], [group, Number.POSITIVE_INFINITY]);

/** @type {(a: Entry, b: Entry) => number} */
export const oldestFirst = (a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1);

/** What it gives is as it was stored: of any version, and perhaps damaged. */
export class GameTable {
  #singles;
  #bundles;

  /** @param {import('./database.js').Transaction} transaction */
  constructor(transaction) {
    this.#singles = transaction.objectStore('games');
    this.#bundles = transaction.objectStore('bundles');
  }

  /** @type {(id: string) => Promise<Entry | undefined>} */
  async get(id) {
    const single = await this.#singles.get(id);
    return single ?? (await this.#bundlesNaming(id)).flatMap(unbundle).find((entry) => entry.id === id);
  }

  /** @type {() => Promise<Entry[]>} In no order. */
  async all() {
    return [...(await this.#singles.getAll()), ...(await this.#bundles.getAll()).flatMap(unbundle)];
  }

  /** @type {(group: string) => Promise<Entry[]>} The oldest first. */
  async ofGroup(group) {
    const singles = await this.#singles.index('group').getAll(inGroup(group));
    const bundles = await this.#bundles.index('group').getAll(inGroup(group));
    return [...singles, ...bundles.flatMap(unbundle)].sort(oldestFirst);
  }

  /** @type {(group: string, most: number) => Promise<Entry[]>} The newest first. */
  async latest(group, most) {
    let found = [];
    let single = await this.#singles.index('group').openCursor(inGroup(group), 'prev');
    for (; single && found.length < most; single = await single.continue()) found.push(single.value);
    // Bundles from different backups can overlap in time.
    let bundle = await this.#bundles.index('group').openCursor(inGroup(group), 'prev');
    for (; bundle && !(bundle.value.endedAt < found[most - 1]?.endedAt); bundle = await bundle.continue()) {
      found = [...found, ...unbundle(bundle.value)].sort((a, b) => oldestFirst(b, a)).slice(0, most);
    }
    return found;
  }

  /** @type {() => Promise<Entry[]>} These are never bundled. */
  ofDays() {
    return this.#singles.index('day').getAll();
  }

  /** @param {Entry} entry */
  async hasLaterThan({ group, endedAt }) {
    const later = inGroup(group, endedAt + 1);
    const keys = await Promise.all([this.#singles, this.#bundles].map((store) => store.index('group').getKey(later)));
    return keys.some(Boolean);
  }

  /** @param {Entry} entry replaces any that has its id */
  async put(entry) {
    await this.#takeFromBundle(entry.id);
    await this.#singles.put(entry);
  }

  /**
   * @param {Entry[]} entries the oldest first; the table must hold none of their ids
   * @param {(share: number) => void} onProgress
   */
  async addAll(entries, onProgress) {
    /** @type {Promise<unknown>[]} */
    const writes = [];
    /** @type {Map<string, Entry[]>} */
    const gathered = new Map();
    for (const entry of entries) {
      const batch = gathered.get(entry.group) ?? [];
      gathered.set(entry.group, batch);
      if (batch.push(entry) < BUNDLE_SIZE || entry.day) continue;
      gathered.delete(entry.group);
      writes.push(this.#bundles.add(bundleOf(batch)));
      // The page gets a turn, and the database is kept busy meanwhile.
      await writes.at(-2);
      onProgress((writes.length * BUNDLE_SIZE) / entries.length);
    }
    await Promise.all([...writes, ...[...gathered.values()].flat().map((entry) => this.#singles.add(entry))]);
  }

  /** @param {string} id */
  async delete(id) {
    await this.#takeFromBundle(id);
    await this.#singles.delete(id);
  }

  /** @type {(id: string) => Promise<Bundle[]>} A damaged one still names games that have since been restored again. */
  #bundlesNaming(id) {
    return this.#bundles.index('id').getAll(id);
  }

  /** @param {string} id */
  async #takeFromBundle(id) {
    for (const bundle of await this.#bundlesNaming(id)) {
      const entries = unbundle(bundle);
      const others = entries.filter((entry) => entry.id !== id);
      if (others.length === 0) await this.#bundles.delete(Number(bundle.key));
      else if (others.length < entries.length) await this.#bundles.put({ ...bundleOf(others), key: bundle.key });
    }
  }
}
