/** What the player has opened over the game: dialogs, a sheet, a hint. Back and Escape close the last of them. */
import { Emitter } from '../emitter.js';

/** @type {{ close: () => void }[]} */
let opened = [];

/** @type {Emitter<{ added: [] }>} */
export const openedEvents = new Emitter();

export const countOpened = () => opened.length;

/** @type {(close: () => void, closed: AbortSignal) => void} */
export function noteOpened(close, closed) {
  const thing = { close };
  opened.push(thing);
  closed.addEventListener('abort', () => {
    opened = opened.filter((other) => other !== thing);
  });
  openedEvents.emit('added');
}

/** @param {number} kept Closes all but the first so many. Returns whether there was anything to close. */
export function closeOpened(kept = opened.length - 1) {
  const closing = opened.slice(Math.max(0, kept)).reverse();
  for (const { close } of closing) close();
  return closing.length > 0;
}
