/** What the player has opened over the game: dialogs, a sheet, a hint. Back and Escape close the last of them. */
import { Emitter } from '../emitter.js';

/** @typedef {{ added: [] }} Events */

/** @extends {Emitter<Events>} */
export class Opened extends Emitter {
  /** @type {{ close: () => void }[]} */
  #things = [];

  get count() {
    return this.#things.length;
  }

  /** @type {(close: () => void, closed: AbortSignal) => void} */
  note(close, closed) {
    const thing = { close };
    this.#things.push(thing);
    closed.addEventListener('abort', () => {
      this.#things = this.#things.filter((other) => other !== thing);
    });
    this.emit('added');
  }

  /** @param {number} kept Closes all but the first so many. Returns whether there was anything to close. */
  close(kept = this.count - 1) {
    const closing = this.#things.slice(Math.max(0, kept)).reverse();
    for (const { close } of closing) close();
    return closing.length > 0;
  }
}
