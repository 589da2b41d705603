/** What this tab has in hand, so that a reload brings back its game and its level and not another tab's. */
import { StoredForm } from './form.js';
import { checkpointOf } from './games.js';
import { checkpointIn, checkpoints, shortened } from './long-saves.js';
import { readSavedGame, verify, writeSavedGame } from './saved-game.js';
import { hasShape, isLevel } from './shapes.js';
import { tabStore } from './storage.js';

/** @typedef {import('./settings.js').Settings['level']} Level */

/** @type {StoredForm<{ level: Level }>} */
const LEVEL_FORM = new StoredForm('settings', hasShape({ level: isLevel }));

/**
 * A stale value would mislead the next reload more than none.
 * @type {(name: string, value: unknown) => void}
 */
function replace(name, value) {
  if (!tabStore.write(name, value)) tabStore.remove(name);
}

/** @param {'game' | 'replay'} name the game on the board, or the replay that was opened from a file */
export function tabGame(name) {
  // Another tab has played on, and cleared away what this one's copy began with.
  if (checkpoints.get(checkpointIn(tabStore.text(name)) ?? '') === null) tabStore.remove(name);
  return tabStore.read(name, (stored) => verify(readSavedGame(stored)));
}

/** @type {(name: 'game' | 'replay', game: import('./saved-game.js').SavedGame) => void} */
export const keepTabGame = (name, game) =>
  replace(name, shortened(writeSavedGame(game), checkpointOf(game.id) ?? checkpointIn(tabStore.text(name))));

export const tabLevel = () => tabStore.read('level', LEVEL_FORM.read)?.level;

/** @param {Level} level */
export const keepTabLevel = (level) => replace('level', LEVEL_FORM.write({ level }));
