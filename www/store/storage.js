/** Web Storage that holds JSON and never throws. */
import { failure } from '../failure.js';
import { reportTrouble } from '../trouble.js';

/** Every site of one owner on a host like github.io shares its storage. */
export const PREFIX = 'minesweeper:';

export const reportUnreadable = () => reportTrouble('unreadable-game', { error: failure('unreadable-game') });

class JsonStore {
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

  /** @param {string} name */
  text(name) {
    return this.#try((storage) => storage.getItem(PREFIX + name));
  }

  /**
   * The stored value, or null. What `check` throws on is set aside.
   * @template Value
   * @param {string} name
   * @param {(stored: unknown) => Value} check
   */
  read(name, check) {
    const text = this.text(name);
    if (text === null) return null;
    try {
      return check(JSON.parse(text));
    } catch (error) {
      // A later release, open in another tab, still needs its game where it is.
      if (Object(error).code === 'newer-game' && this === deviceStore) reportTrouble('unreadable-game', { error });
      else this.setAside(name);
      return null;
    }
  }

  /**
   * Moves an unreadable value to where no later write will reach it.
   * @param {string} name
   */
  setAside(name) {
    const text = this.text(name);
    if (text === null) return;
    if (this.#put(`set-aside:${Date.now()}:${name}`, text)) this.remove(name);
    if (name === 'settings') reportTrouble('unreadable-settings', { error: failure('unreadable-settings') });
    else reportUnreadable();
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

  /**
   * For a value that misleads more when it is stale than when it is missing.
   * @param {string} name
   * @param {unknown} value
   */
  writeOrRemove(name, value) {
    if (!this.write(name, value)) this.remove(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#try((storage) => storage.removeItem(PREFIX + name));
  }
}

/** Shared by all tabs, and kept. */
export const deviceStore = new JsonStore(() => localStorage);
/** This tab's own, through reloads. */
export const tabStore = new JsonStore(() => sessionStorage);

/**
 * Hears what other tabs write to the device's store.
 * @param {(name: string) => void} listener
 */
export function onStored(listener) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

export const freshId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
