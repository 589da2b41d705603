/**
 * The games on this device that the history does not hold: unfinished ones, each under its own id, and ended ones
 * that wait for the history to take them.
 */
import { Emitter } from '../emitter.js';
import { endTrouble } from '../trouble.js';
import { today } from './days.js';
import { addToLedger, isKnownToHaveEnded, noteInLedger, withKnownHelp } from './ledger.js';
import { checkpointIn, checkpointInMaking, checkpoints, fetchCheckpoints, shortened } from './long-saves.js';
import { endingId } from './provenance.js';
import { hasEnded, hasPencilMarks, mergeCopies, readSavedGame, verify, writeSavedGame } from './saved-game.js';
import { deviceStore, reportFullStorage, tabStore } from './storage.js';

/** @typedef {import('./saved-game.js').SavedGame} SavedGame */

export const MAX_UNFINISHED = 20;
/** Speed players restart all the time. Such games make room first, so that they never push out a long one. */
const BARELY_BEGUN_MOVES = 5;
export const [UNFINISHED, ENDED, UNSAVED] = ['game:', 'ended:', 'unsaved:'];
const RETRY_MS = 2000;

/** @type {Emitter<{ dropped: [game: SavedGame] }>} */
export const gameEvents = new Emitter();

/** @type {Map<string, SavedGame>} What the device refused, by name. The tab's store keeps it through a reload. */
const unsaved = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @param {SavedGame} game */
export const nameOf = (game) => (hasEnded(game) ? ENDED + endingId(game) : UNFINISHED + game.id);

/** @param {string} name */
function read(name) {
  const [here, stored] = [unsaved.get(name), deviceStore.read(name, readSavedGame)];
  return here ? mergeCopies(here, stored) : stored;
}

/** @param {string} start */
const namesFrom = (start) =>
  [...new Set([...deviceStore.names(start), ...unsaved.keys()])].filter((name) => name.startsWith(start));

/** @param {string} start */
const readAll = (start) =>
  namesFrom(start).flatMap((name) => {
    const game = read(name);
    // What a tab of version 1 has written since the last `gatherGames` is not under its own name yet.
    return game && nameOf(game) === name ? game : [];
  });

/** @param {string} id of an unfinished game */
export const checkpointOf = (id) => checkpointIn(deviceStore.text(UNFINISHED + id));

/**
 * Whether another tab has taken a long game on to a checkpoint that this one has yet to fetch.
 * @param {string} id
 */
export function isOnItsWay(id) {
  const key = checkpointOf(id);
  if (!key || checkpoints.has(key)) return false;
  fetchCheckpoints([deviceStore.text(UNFINISHED + id)]);
  return true;
}

/** @param {SavedGame} game */
function write(game) {
  const [name, stored] = [nameOf(game), shortened(writeSavedGame(game), checkpointOf(game.id))];
  if (deviceStore.write(name, stored)) {
    if (unsaved.delete(name)) tabStore.remove(UNSAVED + name);
    if (isAllStored()) endTrouble('storage');
    return;
  }
  unsaved.set(name, game);
  tabStore.write(UNSAVED + name, stored);
  const writeAgain = () => [...unsaved.values()].map(keepGame);
  if (checkpointInMaking()?.then(writeAgain)) return;
  reportFullStorage();
  clearTimeout(retry);
  retry = setTimeout(writeAgain, RETRY_MS);
}

/** @param {string} name */
function remove(name) {
  deviceStore.remove(name);
  if (unsaved.delete(name)) tabStore.remove(UNSAVED + name);
}

/**
 * An untouched board can be dealt again, unless it came from elsewhere or is a puzzle that may have been thought about.
 * @param {SavedGame} game
 */
const isWorthKeeping = (game) =>
  !hasEnded(game) &&
  (game.ownMoves > 0 || hasPencilMarks(game) || ['shared', 'imported', 'puzzle'].includes(game.provenance.origin));

/** @param {SavedGame} game Its place leads back to it, so it never makes room. */
const isAwaited = ({ provenance: { origin, day } }) => origin === 'puzzle' || day === today();

/**
 * Stores a game. A copy that is behind the stored one, or of a game that has ended, changes nothing but its help.
 * @param {SavedGame} copy
 */
export function keepGame(copy) {
  noteInLedger(copy);
  const name = UNFINISHED + copy.id;
  if (hasEnded(copy) && !copy.isRecorded) write(copy);
  if (hasEnded(copy) || isKnownToHaveEnded(copy.id)) return remove(name);
  if (isOnItsWay(copy.id)) return;
  const stored = read(name);
  const game = withKnownHelp(mergeCopies(copy, stored));
  if (!isWorthKeeping(game)) return remove(name);
  write(game);
  if (!stored) makeRoom(game.id);
}

/** @param {string} newcomer */
function makeRoom(newcomer) {
  if (namesFrom(UNFINISHED).length <= MAX_UNFINISHED) return;
  // The game that was left last stays too, since the player may have left it by mistake.
  const others = unfinishedGames().filter((game) => game.id !== newcomer && !isAwaited(game));
  const oldestFirst = others.slice(1).reverse();
  /** @param {SavedGame} game */
  const worth = (game) => Math.min(game.ownMoves, BARELY_BEGUN_MOVES + 1);
  oldestFirst.sort((a, b) => worth(a) - worth(b));
  for (const game of oldestFirst.slice(0, Math.max(0, others.length + 1 - MAX_UNFINISHED))) {
    forgetGame(game);
    if (game.ownMoves > BARELY_BEGUN_MOVES) gameEvents.emit('dropped', game);
  }
}

/** @param {SavedGame} game */
export function forgetGame(game) {
  if (!hasEnded(game)) addToLedger([{ id: game.id, reached: game.ownMoves }]);
  remove(nameOf(game));
}

/** @param {string} id Its unfinished copy, whatever the ledger says of it. */
export const unfinishedCopy = (id) => read(UNFINISHED + id);

/** Whether the device holds every game, and not only this tab. */
export const isAllStored = () => unsaved.size === 0;

/**
 * The latest that the device knows of a game; null also once the history has taken it.
 * @param {string} id
 */
export function storedGame(id) {
  if (!isKnownToHaveEnded(id)) return unfinishedCopy(id);
  return waitingGames().find((game) => game.id === id) ?? null;
}

/** The one played last comes first. */
export const unfinishedGames = () =>
  readAll(UNFINISHED)
    .filter((game) => !isKnownToHaveEnded(game.id))
    .map(withKnownHelp)
    .sort((a, b) => b.playedAt - a.playedAt);

export const waitingGames = () => readAll(ENDED);

/**
 * The game, or null if its save does not load. It is then set aside.
 * @param {SavedGame | null | undefined} game
 */
export function unlessDamaged(game) {
  if (!game) return null;
  try {
    return verify(game);
  } catch {
    deviceStore.setAside(nameOf(game));
    unsaved.delete(nameOf(game));
    return null;
  }
}
