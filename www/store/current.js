/**
 * The game in play. It is written twice: to the tab's own storage, so that a reload brings back this tab's
 * game, and to a slot of this page's on the device, so that it outlives the tab and no other tab overwrites it.
 */
import { Game } from '../engine/core.js';
import { failure } from '../failure.js';
import { deviceShelf, freshId, PREFIX, storageTrouble, tabShelf } from './local.js';
import { hasShape, isAmount, isCount, isDay, isMoment, isOneOf, isSwitch, isText, orNull } from './shapes.js';

export const ORIGINS = /** @type {const} */ (['dealt', 'retried', 'shared', 'imported', 'daily']);

/**
 * @typedef {object} Story What the engine's record does not say of a game.
 * @property {(typeof ORIGINS)[number]} origin
 * @property {boolean} assisted a hint, the odds or undo was used
 * @property {string | null} day of a daily board
 * @property {number | null} startCell marked as the place to begin
 * @property {number} givenMoves made for the player, so not yet on the clock
 * @property {{ id: string, at: number, filed: boolean } | null} end its entry in the history
 *
 * @typedef {object} Snapshot
 * @property {1} version
 * @property {string} save
 * @property {Story} story
 * @property {number} clockMs
 * @property {boolean} paused
 * @property {boolean} inProgress
 * @property {number} savedAt
 */

const isSnapshot = hasShape({
  version: isOneOf(1),
  save: isText,
  clockMs: (ms) => isAmount(ms) && isMoment(Math.floor(Number(ms))),
  paused: isSwitch,
  inProgress: isSwitch,
  savedAt: isMoment,
  story: hasShape({
    origin: isOneOf(...ORIGINS),
    assisted: isSwitch,
    day: orNull(isDay),
    startCell: orNull(isCount),
    givenMoves: isCount,
    end: orNull(hasShape({ id: isText, at: isMoment, filed: isSwitch })),
  }),
});

/**
 * Throws unless `stored` is a snapshot whose game loads.
 * @param {unknown} stored
 */
export function readSnapshot(stored) {
  if (!isSnapshot(stored)) throw failure('damaged-save');
  const snapshot = /** @type {Snapshot} */ (stored);
  Game.load(snapshot.save).free();
  return snapshot;
}

const TAB_COPY = 'game';
const SLOTS = 'game:';
const MAX_SLOTS = 8;
const slot = SLOTS + freshId();
/** @type {string[]} Slots that the next successful write makes needless. */
let superseded = [];
/** @type {Snapshot | undefined} */
let latest;

/** This tab's game; for a new tab, the latest unfinished one, or else the latest. */
export function loadCurrent() {
  // A new tab takes over the latest slot, not knowing that its own tab is still open.
  const keepSlot = () => latest?.inProgress && deviceShelf.write(slot, latest);
  addEventListener('storage', ({ key, newValue }) => key === PREFIX + slot && newValue === null && keepSlot());
  addEventListener('pagehide', keepSlot);
  const slots = deviceShelf.names(SLOTS).flatMap((name) => {
    const snapshot = deviceShelf.read(name, readSnapshot);
    return snapshot ? [{ name, ...snapshot }] : [];
  });
  slots.sort((a, b) => Number(b.inProgress) - Number(a.inProgress) || b.savedAt - a.savedAt);
  const chosen = tabShelf.read(TAB_COPY, readSnapshot) ?? slots.at(0);
  const spent = slots.filter((other, rank) => !other.inProgress || other.save === chosen?.save || rank >= MAX_SLOTS);
  superseded = spent.map(({ name }) => name);
  return chosen;
}

/** @param {Snapshot} snapshot */
export function saveCurrent(snapshot) {
  latest = snapshot;
  // A stale copy would win over the device's at the next reload.
  if (!tabShelf.write(TAB_COPY, snapshot)) tabShelf.remove(TAB_COPY);
  if (!deviceShelf.write(slot, snapshot)) return storageTrouble.emit('refused');
  for (const name of superseded.splice(0)) deviceShelf.remove(name);
}
