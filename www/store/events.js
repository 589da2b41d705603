/** What has happened in the store, in this tab or any other. */
import { Emitter } from '../emitter.js';
import { PREFIX } from './storage.js';

/**
 * @typedef {object} Events
 * @property {[game: import('./pages.js').CutGame]} played Another tab has changed a game, this moment.
 * @property {[]} merged A row may now differ from the copy that a tab has in hand.
 * @property {[]} games Any game was written.
 * @property {[]} history A game has ended, or was given up, deleted or merged.
 * @property {[]} notes
 */

/** @type {Emitter<Events>} */
export const storeEvents = new Emitter();

const otherTabs = new BroadcastChannel(`${PREFIX}store`);
otherTabs.onmessage = ({ data }) => storeEvents.emit(data.name, ...data.args);

/** @type {<Name extends keyof Events>(name: Name, ...args: Events[Name]) => void} */
export const tellOtherTabs = (name, ...args) => otherTabs.postMessage({ name, args });

/** @param {Exclude<keyof Events, 'played'>[]} names */
export function tellAllTabs(...names) {
  for (const name of names) {
    tellOtherTabs(name);
    storeEvents.emit(name);
  }
}
