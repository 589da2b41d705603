/** One line in the strip for a newcomer. */

import { languageEvents, t } from '../../language.js';
import { changeSettings, settings, settingsEvents } from '../../store/settings.js';
import { usesFingers } from '../../ui/device.js';
import { byId, fill, link } from '../../ui/dom.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showTip(app, life) {
  const { session } = app;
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

  settingsEvents.on('change', place, life);
  session.on('replaced', place, life);
  life.addEventListener('abort', place);
  session.on('ended', () => settings.hasPlayed || changeSettings({ hasPlayed: true }), life);
  languageEvents.on('translated', write, life);
  write();
  place();
}
