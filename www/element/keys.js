/** The list of an element's keys. */
import { keyList } from '../frame/key-list.js';
import { wordsWith } from '../words/parts.js';

const wordsOn = wordsWith('menus');

/** @param {import('./view.js').View} view */
export function listKeys({ board, dock }) {
  const list = keyList(board);
  dock.open('keys', wordsOn(board).t('keys'));
  dock.say(list);
  list.focus({ preventScroll: true });
}
