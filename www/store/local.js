/** Web Storage that never throws. What goes wrong is announced, and play goes on. */
import { Emitter } from '../emitter.js';

/** Every site of one owner on a host like github.io shares its storage. */
export const PREFIX = 'minesweeper:';

/** @type {Emitter<{ refused: [], unreadable: [name: string] }>} */
export const storageTrouble = new Emitter();

class Shelf {
  #open;

  /** @param {() => Storage} open even reaching for the storage can throw */
  constructor(open) {
    this.#open = open;
  }

  /**
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  #try(use) {
    try {
      return use(this.#open());
    } catch {
      return null;
    }
  }

  /** @param {string} start */
  names(start) {
    const keys = this.#try(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  /**
   * The stored value, or null. What `check` throws on is moved aside, where no later write will reach it.
   * @template Value
   * @param {string} name
   * @param {(stored: unknown) => Value} check
   */
  read(name, check) {
    const text = this.#try((storage) => storage.getItem(PREFIX + name));
    if (text === null) return null;
    try {
      return check(JSON.parse(text));
    } catch {
      if (this.#put(`set-aside:${Date.now()}:${name}`, text)) this.remove(name);
      storageTrouble.emit('unreadable', name);
      return null;
    }
  }

  /**
   * Returns whether it was stored. A refused write leaves the earlier value in place.
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    return this.#put(name, JSON.stringify(value));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #put(name, text) {
    return this.#try((storage) => storage.setItem(PREFIX + name, text)) !== null;
  }

  /** @param {string} name */
  remove(name) {
    this.#try((storage) => storage.removeItem(PREFIX + name));
  }
}

/** Shared by all tabs, and kept. */
export const deviceShelf = new Shelf(() => localStorage);
/** This tab's own, through reloads. */
export const tabShelf = new Shelf(() => sessionStorage);

export const freshId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
