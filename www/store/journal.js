/**
 * Changes on their way into the database. That takes a moment, in which the tab may close, so each is also noted in
 * localStorage until it has arrived. Where the database fails, changes wait there, and are tried again.
 */
import { failure } from '../failure.js';
import { endTrouble, reportTrouble } from '../trouble.js';
import { deviceStore } from './storage.js';

const RETRY_MS = 2000;

/** @template {{ id: string }} Value */
export class Journal {
  /** @type {Map<string, Value>} By id. A change replaces the one before it. */
  waiting = new Map();
  #start;
  #entryOf;
  #write;
  /** @type {Map<string, string | null>} By id, the entry that this tab last wrote or took over. */
  #known = new Map();
  #lastFlush = Promise.resolve();
  #retry = 0;

  /**
   * @param {string} kind of its values
   * @param {(value: Value) => unknown} entryOf gives what localStorage is to hold
   * @param {(values: Value[]) => Promise<unknown>} write puts them into the database
   */
  constructor(kind, entryOf, write) {
    this.#start = `journal:${kind}:`;
    this.#entryOf = entryOf;
    this.#write = write;
  }

  /** @param {Value} value */
  add(value) {
    this.waiting.set(value.id, value);
    this.#note(value);
    this.flush();
  }

  /** Resolves once all that waits now has been written, or has failed to be. */
  flush() {
    this.#lastFlush = this.#lastFlush.then(() => this.#writeWaiting());
    return this.#lastFlush;
  }

  /**
   * The entries that other tabs and earlier visits have left. Each is either added, or dropped.
   * @template Entry
   * @param {(stored: unknown) => Entry} read
   */
  leftOver(read) {
    return deviceStore.names(this.#start).flatMap((name) => {
      const [id, text] = [name.slice(this.#start.length), deviceStore.text(name)];
      const entry = text !== this.#known.get(id) && deviceStore.read(name, read);
      return entry ? { entry, drop: () => deviceStore.text(name) === text && deviceStore.remove(name) } : [];
    });
  }

  /** @param {Value} value Returns whether localStorage took it. */
  #note(value) {
    const isNoted = deviceStore.write(this.#start + value.id, this.#entryOf(value));
    this.#known.set(value.id, deviceStore.text(this.#start + value.id));
    return isNoted;
  }

  async #writeWaiting() {
    const values = [...this.waiting.values()];
    if (values.length === 0) return;
    clearTimeout(this.#retry);
    try {
      await this.#write(values);
    } catch (error) {
      const isSafe = !values.map(({ id }) => this.#note(/** @type {Value} */ (this.waiting.get(id)))).includes(false);
      reportTrouble('storage', isSafe ? { error, lead: 'history.waiting' } : { error: failure('storage-refused') });
      this.#retry = Number(setTimeout(() => this.flush(), RETRY_MS));
      return;
    }
    endTrouble('storage');
    for (const { id } of values.filter((value) => this.waiting.get(value.id) === value)) {
      // Another tab may have noted a later change meanwhile.
      if (deviceStore.text(this.#start + id) === this.#known.get(id)) deviceStore.remove(this.#start + id);
      this.waiting.delete(id);
      this.#known.delete(id);
    }
  }
}
