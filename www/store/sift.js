/** Reading many values, each of which may be damaged, without holding up the page. */
import { ifSound } from './form.js';
import { byKeys } from './merge.js';

/** @typedef {import('./game.js').SavedGame} SavedGame */

/** The page gets a turn this often. */
const SLICE_MS = 20;
/** Games are merged so many at a time. Moves are written between two batches, and other tabs get their turn. */
const BATCH = 1000;

/** A timer would waste 4 ms each time, and a whole second in a tab that is out of sight. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/**
 * Gives what `read` makes of the values, and the indexes of those on which it throws.
 * @template Stored, Value
 * @param {Stored[]} values
 * @param {(value: Stored) => Value} read
 */
export async function sift(values, read) {
  const [sound, damaged] = /** @type {[Value[], number[]]} */ ([[], []]);
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [at, stored] of values.entries()) {
    const value = ifSound(() => read(stored));
    if (value === null) damaged.push(at);
    else sound.push(value);
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return { sound, damaged };
}

/** @typedef {(games: SavedGame[], share: number) => Promise<unknown>} Take `share` of their list is read by then. */

/**
 * The same for games, which go to `take` in batches of neighbouring ids. One is read while the one before is taken.
 * @template Stored
 * @param {Stored[]} values
 * @param {(value: Stored) => SavedGame | SavedGame[]} read
 * @param {Take} take
 */
export async function siftGames(values, read, take) {
  const byId = [...values.keys()].sort(byKeys((at) => [String(Object(values[at]).id)]));
  const [sound, damaged] = /** @type {[SavedGame[], number[]]} */ ([[], []]);
  /** @type {unknown} */
  let taking;
  for (let from = 0; from < byId.length; from += BATCH) {
    const places = byId.slice(from, from + BATCH);
    const reading = sift(places, (at) => read(values[at]));
    await taking;
    const batch = await reading;
    const games = batch.sound.flat();
    sound.push(...games);
    damaged.push(...batch.damaged.map((at) => places[at]));
    taking = games.length > 0 && take(games, (from + places.length) / byId.length);
  }
  await taking;
  return { sound, damaged: damaged.sort((a, b) => a - b) };
}
