/** "How to play", and the list of keys. */

import { howToPress } from '../board/presses.js';
import { aboutShape } from '../board/shapes/about.js';
import { paragraph } from '../format.js';
import { keyList } from '../frame/key-list.js';
import { wordsFrom } from '../language.js';
import { shapeName } from '../play/names.js';
import { openDialog } from '../ui/dialog.js';
import { usesFingers } from '../widgets/device.js';
import { button, el } from '../widgets/dom.js';

const t = wordsFrom('menus');

/** @param {import('../app.js').App} app */
export function openHowToPlay({ router, board }) {
  const { state } = board.source;
  const inputs = usesFingers() ? ['touch', 'mouse'] : ['mouse', 'touch'];
  openDialog(
    t('help'),
    button(t('help.rules'), () => router.go('#lesson=single', 'afresh'), 'primary'),
    ...(shapeName(state) ? [el('h3', {}, shapeName(state)), el('p', {}, aboutShape(board, state.shape))] : []),
    ...[...inputs, 'stuck'].flatMap((topic) => [
      el('h3', {}, t(`help.${topic}.title`)),
      el('p', {}, paragraph(topic !== 'stuck' && howToPress(board, topic), t(`help.${topic}`))),
    ]),
    button(t('keys'), () => openKeyList(board)),
  );
}

/** @param {import('../board/board.js').Board} board */
export function openKeyList(board) {
  openDialog(t('keys'), el('p', { class: 'quiet' }, t('keys.note')), keyList(board));
}
