/** A kind of stored value, with the way from each of its earlier versions to the present one. */
import { failure } from '../failure.js';
import { isCount } from './shapes.js';

/**
 * A step takes one version to the next. It may throw on what is damaged, and is never edited once released.
 * @typedef {(stored: never) => object} Migration
 */

/**
 * What `read` returns, or null if it throws.
 * @template Value
 * @param {() => Value} read
 */
export function ifSound(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/** @template Value */
export class StoredForm {
  #name;
  #migrations;
  #isSound;

  /**
   * @param {'game' | 'settings' | 'backup' | 'history'} name for its errors, `damaged-NAME` and `newer-NAME`
   * @param {import('./shapes.js').Check} isSound checks the present version
   * @param {Migration[]} [migrations] the first takes version 1 to version 2
   */
  constructor(name, isSound, migrations = []) {
    this.#name = name;
    this.#isSound = isSound;
    this.#migrations = migrations;
    this.version = migrations.length + 1;
  }

  /**
   * Brings a value of any released version up to the present one, or throws.
   * @param {unknown} stored
   * @returns {Value}
   */
  read = (stored) => {
    const { version } = Object(stored);
    if (isCount(version) && version > this.version) throw failure(`newer-${this.#name}`);
    try {
      let value = stored;
      for (const migrate of this.#migrations.slice(version - 1)) value = migrate(/** @type {never} */ (value));
      if (isCount(version) && version > 0 && this.#isSound(value)) return this.write(/** @type {Value} */ (value));
    } catch (error) {
      if (Object(error).code === 'newer-save') throw failure(`newer-${this.#name}`);
    }
    throw failure(`damaged-${this.#name}`);
  };

  /**
   * Null in place of an error.
   * @param {unknown} stored
   */
  tryRead = (stored) => ifSound(() => this.read(stored));

  /** @param {Value} value */
  write(value) {
    return { ...value, version: this.version };
  }
}
