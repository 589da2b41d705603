/** The editor's keys, which come ahead of the page's commands. */
import { commandFor, keyOf } from '../../board/keys.js';
import { Tile } from '../../engine/core.js';
import { settings } from '../../store/settings.js';
import { listenToDigits, takeKeys } from '../../ui/take-keys.js';

/**
 * @param {{ type: (tile: number) => void, erase: (steps: number) => void }} editor `erase` covers the cell so many
 * before the cursor
 * @param {AbortSignal} signal
 */
export function listenToTyping({ type, erase }, signal) {
  /** @type {Record<string, (() => void) | undefined>} H is a covered cell in a position's text. */
  const keys = { h: () => type(Tile.Covered), backspace: () => erase(1), delete: () => erase(0) };

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    if (event.ctrlKey || event.metaKey) return undefined;
    return commandFor(event, settings) === 'flag' ? () => type(Tile.Flag) : keys[keyOf(event)];
  }

  takeKeys(actionFor, signal);
  // The code of a covered cell is 9, so a number pad is enough.
  listenToDigits((digit, event) => {
    event.preventDefault();
    type(digit);
  }, signal);
}
