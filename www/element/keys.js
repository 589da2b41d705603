/** The list of an element's keys. */
import { LEVEL_COMMANDS } from '../frame/commands.js';
import { keyList } from '../frame/key-list.js';
import { wordsWith } from '../words/parts.js';

const wordsOn = wordsWith('menus');

const ONLY_IN_THE_GAME = ['odds', 'pause', 'undo', 'supposeMine', 'supposeSafe', 'outlineGroup', 'clearPencil'];

/** @param {import('./view.js').View} view */
export function listKeys({ board, dock, hasHint }) {
  const list = keyList(board, [...ONLY_IN_THE_GAME, ...LEVEL_COMMANDS, hasHint ? '' : 'hint']);
  dock.open('keys', wordsOn(board).t('keys'));
  dock.say(list);
  list.focus({ preventScroll: true });
}
