/** Help with the first click: one line under the board for a newcomer, and the start cell's mark on a known board. */

import { t } from '../language.js';
import { changeSettings, settings } from '../store/settings.js';
import { usesFingers } from '../ui/device.js';
import { byId, el, fill } from '../ui/dom.js';
import { guarded } from '../ui/notices.js';
import { languageEvents } from './appearance.js';

/** The line needs this much room under the board, in rem. */
const ROOM = 3.5;

/** @param {import('../app.js').App} app */
export function showTip(app) {
  const { session, board, dock } = app;
  const tip = byId('tip');
  const openHelp = guarded(async () => (await import('./help.js')).openHelp());

  function write() {
    const advice = t(usesFingers() ? 'tip.touch' : 'tip.mouse');
    fill(tip, `${advice} `, el('button', { class: 'link', type: 'button', onclick: openHelp }, t('help')));
  }

  function place() {
    tip.hidden = settings.hasPlayed || !app.isHome || dock.name !== '' || board.camera.overflows;
    if (tip.hidden) return;
    const { top, rows, cellSize, viewHeight, ratio } = board.camera;
    const bottom = (top + rows * cellSize) / ratio;
    tip.hidden =
      viewHeight / ratio - bottom < ROOM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    tip.style.setProperty('--below-board', `${bottom + 20}px`);
  }

  let isMarked = false;
  function markStart() {
    const { startCell } = session.story;
    const shouldMark = app.isHome && session.state.status === 'ready' && startCell !== null;
    if (shouldMark || isMarked) board.overlay({ marks: new Map(shouldMark ? [[startCell, 'target']] : []) });
    isMarked = shouldMark;
  }

  board.on('viewed', place);
  board.on('changed', markStart);
  session.on('moved', () => {
    if (session.isOver && !settings.hasPlayed) changeSettings({ hasPlayed: true });
  });
  languageEvents.on('translated', write);
  write();
  place();
  markStart();
}
