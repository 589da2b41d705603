/** Copies of a game that come from elsewhere: another tab, a backup, or version 1. */
import { inspect } from '../engine/core.js';
import {
  ENDED,
  isAllStored,
  keepGame,
  nameOf,
  UNFINISHED,
  UNSAVED,
  unfinishedCopy,
  unfinishedGames,
  unlessDamaged,
} from './games.js';
import { isKnownToHaveEnded, withKnownHelp } from './ledger.js';
import { checkpointIn, fetchCheckpoints } from './long-saves.js';
import { endingId, withHelpOf } from './provenance.js';
import { hasEnded, isSameLineOfPlay, mergeCopies, readSavedGame, verify } from './saved-game.js';
import { deviceStore, onStored, tabStore } from './storage.js';

/** @typedef {import('./saved-game.js').SavedGame} SavedGame */

/**
 * Takes in a copy from a backup, from version 1 or from a tab that slept, and returns the game as it then stands. Such
 * a copy's time cannot be trusted, so the one with more moves is the game.
 * @param {SavedGame} foreign must have been verified
 * @returns {SavedGame}
 */
export function importGame(foreign) {
  const here = hasEnded(foreign) ? null : unlessDamaged(unfinishedCopy(foreign.id));
  const game = withKnownHelp(here ? joinCopies(foreign, here) : foreign);
  keepGame(game);
  return game;
}

/** @type {(foreign: SavedGame, here: SavedGame) => SavedGame} */
function joinCopies(foreign, here) {
  const isSameLine = isSameLineOfPlay(foreign.save, here.save);
  const lead = foreign.ownMoves - here.ownMoves || (isSameLine ? 0 : foreign.playedAt - here.playedAt);
  const game = mergeCopies(here, { ...foreign, playedAt: Math.max(0, here.playedAt + Math.sign(lead)) });
  const isBegun = (/** @type {SavedGame} */ { save }) => inspect(save, (loaded) => loaded.state().opened > 0);
  if (isSameLine || !isBegun(foreign) || !isBegun(here)) return game;
  keepOtherLine({ ...(lead > 0 ? here : foreign), provenance: game.provenance });
  return asRetry(game);
}

/** @type {(game: SavedGame) => SavedGame} */
const asRetry = (game) => ({ ...game, provenance: withHelpOf(game.provenance, { origin: 'retried' }) });

/**
 * Keeps a copy that was played on in another way than its game, as a game of its own. Each shows mines of the other,
 * so neither sets a record.
 * @param {SavedGame} copy
 */
export function keepOtherLine(copy) {
  const others = unfinishedGames().filter((game) => game.id.startsWith(`${copy.id}~`) && unlessDamaged(game));
  const id = others.find(({ save }) => isSameLineOfPlay(save, copy.save))?.id ?? endingId(copy);
  importGame(asRetry({ ...copy, id, isLeft: true }));
}

/**
 * Puts under their own names the games that version 1 kept by tab, and those that this tab could not store before it
 * was reloaded. Returns version 1's.
 */
export function gatherGames() {
  for (const name of tabStore.names(UNSAVED)) {
    const game = tabStore.read(name, (stored) => verify(readSavedGame(stored)));
    tabStore.remove(name);
    if (game) importGame(game);
  }
  return deviceStore.names(UNFINISHED).flatMap((name) => {
    const game = deviceStore.read(name, readSavedGame);
    if (!game || (name === nameOf(game) && !isKnownToHaveEnded(game.id))) return [];
    const imported = importGame(game);
    if (isAllStored()) deviceStore.remove(name);
    return hasEnded(game) || !isKnownToHaveEnded(game.id) ? imported : [];
  });
}

/**
 * Hears of each copy of a game that another tab stores, even if that is gone again by now.
 * @param {() => string} id of the game
 * @param {(copy: SavedGame) => void} listener
 */
export function onGameStored(id, listener) {
  onStored(async (name, text) => {
    if (text === null || !(name.startsWith(UNFINISHED) || name.startsWith(ENDED))) return;
    if (checkpointIn(text)) await fetchCheckpoints([text]);
    let copy;
    try {
      copy = readSavedGame(JSON.parse(text));
    } catch {
      return;
    }
    // A tab that still runs version 1 writes under another name.
    if (copy.id === id()) listener(name === nameOf(copy) ? copy : importGame(copy));
  });
}
