/** A kind of stored value, with the way from each of its earlier versions to the present one. */
import * as v from 'valibot';
import { failure } from '../failure.js';
import { COUNT } from './schemas.js';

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
  #schema;

  /**
   * @param {'game' | 'settings' | 'backup' | 'history'} name for its errors, `damaged-NAME` and `newer-NAME`
   * @param {v.GenericSchema<unknown, Value>} schema of the present version
   * @param {Migration[]} [migrations] the first takes version 1 to version 2
   */
  constructor(name, schema, migrations = []) {
    this.#name = name;
    this.#schema = schema;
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
    if (!v.is(COUNT, version) || version === 0) throw failure(`damaged-${this.#name}`);
    if (version > this.version) throw failure(`newer-${this.#name}`);
    try {
      let value = stored;
      for (const migrate of this.#migrations.slice(version - 1)) value = migrate(/** @type {never} */ (value));
      return v.parse(this.#schema, value);
    } catch (error) {
      throw failure(`${Object(error).code === 'newer-save' ? 'newer' : 'damaged'}-${this.#name}`);
    }
  };

  /**
   * Null in place of an error.
   * @param {unknown} stored
   */
  tryRead = (stored) => ifSound(() => this.read(stored));

  /**
   * @template {Value} Written
   * @param {Written} value
   */
  write(value) {
    return { ...value, version: this.version };
  }
}
