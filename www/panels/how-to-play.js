/** "How to play", and the list of keys. */

import { keyName } from '../board/key-names.js';
import { boundKeys } from '../board/keys.js';
import { howToPress } from '../board/presses.js';
import { aboutShape } from '../board/shapes/about.js';
import { paragraph } from '../format.js';
import { wordsFrom } from '../language.js';
import { shapeName } from '../play/levels.js';
import { usesFingers } from '../ui/device.js';
import { openDialog } from '../ui/dialog.js';
import { button, el } from '../ui/dom.js';

const t = wordsFrom('menus');

/** @param {import('../app.js').App} app */
export function openHowToPlay({ router, board }) {
  const { state } = board.source;
  const inputs = usesFingers() ? ['touch', 'mouse'] : ['mouse', 'touch'];
  openDialog(
    t('help'),
    button(t('help.rules'), () => router.go('#lesson=single', 'afresh'), 'primary'),
    ...(shapeName(state) ? [el('h3', {}, shapeName(state)), el('p', {}, aboutShape(state.shape))] : []),
    ...[...inputs, 'stuck'].flatMap((topic) => [
      el('h3', {}, t(`help.${topic}.title`)),
      el('p', {}, paragraph(topic !== 'stuck' && howToPress(board, topic), t(`help.${topic}`))),
    ]),
    button(t('keys'), openKeyList),
  );
}

export function openKeyList() {
  const rows = [
    ...Object.entries(boundKeys()).map(([command, key]) => [t(`key.${command}`), keyName(key)]),
    [t('key.open'), 'Enter'],
    [t('key.row-ends'), 'Home / End'],
    [t('key.corners'), 'Ctrl + Home / End'],
    [t('key.pages'), 'Page Up / Down'],
  ];
  const items = rows.map(([what, key]) => el('li', {}, what, el('kbd', {}, key)));
  // It scrolls and holds no control, so it has to take the focus itself.
  const list = el('ul', { class: 'list', tabindex: 0, 'aria-label': t('keys') }, ...items);
  openDialog(t('keys'), el('p', { class: 'quiet' }, t('keys.note')), list);
}
