/** Every key, and what it does. */
import { boundKeys } from '../board/keys.js';
import { el } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { keyName } from './key-names.js';

const wordsOn = wordsWith('menus');

/** @param {import('../board/board.js').Board} board */
export function keyList(board) {
  const { t } = wordsOn(board);
  const keys = Object.entries(boundKeys(board.host.controls)).filter(([, key]) => key);
  const rows = [
    ...keys.map(([command, key]) => [t(`key.${command}`), keyName(board.words, key)]),
    [t('key.open'), t('key.enter')],
    [t('key.row-ends'), t('key.home-end')],
    [t('key.corners'), t('key.ctrl-home-end')],
    [t('key.pages'), t('key.page-keys')],
  ];
  const items = rows.map(([what, key]) => el('li', {}, what, el('kbd', {}, key)));
  // It scrolls and holds no control, so it has to take the focus itself.
  return el('ul', { class: 'list', tabindex: 0, 'aria-label': t('keys') }, ...items);
}
