/** Help with the first click: one line under the board for a newcomer, and the start cell's mark on a known board. */

import { languageEvents, t } from '../../language.js';
import { changeSettings, settings } from '../../store/settings.js';
import { usesFingers } from '../../ui/device.js';
import { byId, el, fill } from '../../ui/dom.js';
import { guarded } from '../../ui/notices.js';

/** The line needs this much room under the board, in rem. */
const ROOM = 3.5;

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showTip(app, life) {
  const { session, board, dock } = app;
  const tip = byId('tip');
  const openHelp = guarded(async () => (await app.load(import('../../panels/help.js'))).openHelp());

  function write() {
    const advice = t(usesFingers() ? 'tip.touch' : 'tip.mouse');
    fill(tip, `${advice} `, el('button', { class: 'link', type: 'button', onclick: openHelp }, t('help')));
  }

  function place() {
    tip.hidden = settings.hasPlayed || life.aborted || dock.name !== '' || board.camera.overflows;
    if (tip.hidden) return;
    const { top, rows, cellSize, viewHeight, ratio } = board.camera;
    const bottom = (top + rows * cellSize) / ratio;
    tip.hidden =
      viewHeight / ratio - bottom < ROOM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    tip.style.setProperty('--below-board', `${bottom + 20}px`);
  }

  function markStart() {
    const { startCell } = session.saved;
    const shouldMark = session.state.status === 'ready' && startCell !== null;
    board.setLayer('start', shouldMark ? { marks: new Map([[startCell, 'target']]) } : null);
  }

  board.on('viewed', place, life);
  life.addEventListener('abort', place);
  board.on('changed', markStart, life);
  session.on('ended', () => settings.hasPlayed || changeSettings({ hasPlayed: true }), life);
  languageEvents.on('translated', write, life);
  write();
  place();
  markStart();
}
