/** One line in the strip: for a newcomer, or on a board that has a marked start. */
import { howToPress } from '../../board/presses.js';
import { pageWords, t } from '../../language.js';
import { changeSettings, settings, settingsEvents } from '../../store/settings.js';
import { byId } from '../../ui/page.js';
import { fill, link } from '../../widgets/dom.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showTip(app, life) {
  const { session, board } = app;
  const tip = byId('tip');
  const toLesson = () => app.router.go('#lesson=single', 'afresh');

  function show() {
    const hasStart = session.state.status === 'ready' && session.saved.startCell !== null;
    tip.hidden = life.aborted || (!hasStart && (settings.hasPlayed || session.state.puzzle !== null));
    if (tip.hidden) return;
    if (hasStart) fill(tip, t('tip.start'));
    else fill(tip, `${howToPress(board)} `, link(t('tip.learn'), toLesson));
  }

  settingsEvents.on('change', show, life);
  for (const event of /** @type {const} */ (['changed', 'flagMode'])) board.on(event, show, life);
  life.addEventListener('abort', show);
  session.on('ended', () => settings.hasPlayed || changeSettings({ hasPlayed: true }), life);
  pageWords.on('translated', show, life);
  show();
}
