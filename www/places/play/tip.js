/** Help with the first click: one line in the strip for a newcomer, and the start cell's mark on a known board. */

import { languageEvents, t } from '../../language.js';
import { changeSettings, settings, settingsEvents } from '../../store/settings.js';
import { usesFingers } from '../../ui/device.js';
import { byId, fill, link } from '../../ui/dom.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showTip(app, life) {
  const { session, board } = app;
  const tip = byId('tip');

  function write() {
    const advice = t(usesFingers() ? 'tip.touch' : 'tip.mouse');
    fill(
      tip,
      `${advice} `,
      link(t('tip.learn'), () => app.router.go('#lesson=single', 'afresh')),
    );
  }

  function place() {
    tip.hidden = settings.hasPlayed || life.aborted || session.state.puzzle !== null;
  }

  function markStart() {
    const { startCell } = session.saved;
    const shouldMark = session.state.status === 'ready' && startCell !== null;
    board.setLayer('start', shouldMark ? { marks: new Map([[startCell, 'target']]) } : null);
  }

  settingsEvents.on('change', place, life);
  session.on('replaced', place, life);
  life.addEventListener('abort', place);
  board.on('changed', markStart, life);
  session.on('ended', () => settings.hasPlayed || changeSettings({ hasPlayed: true }), life);
  languageEvents.on('translated', write, life);
  write();
  place();
  markStart();
}
