/** Progress while clicks wait for a no-guess board or a ruling. */

import { QUIET_MS } from '../../game/click-queue.js';
import { wordsFrom } from '../../language.js';
import { announce } from '../../ui/notices.js';
import { byId } from '../../ui/page.js';
import { button, el, fill } from '../../widgets/dom.js';
import '../../ui/later-styles.js';

const t = wordsFrom('play');

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showWaiting(app, life) {
  const { board } = app;
  const { queue } = app.session;
  const card = byId('dealing');
  const meter = el('progress', { max: 1, 'aria-labelledby': 'dealing-label' });
  let timer = 0;

  function appear() {
    const isInRange = app.session.provenance.bbbvRange;
    const words = t(queue.task === 'ruling' ? 'ruling' : isInRange ? 'dealing.in-range' : 'dealing');
    const cancel = button(t('cancel'), () => queue.cancel());
    fill(card, el('span', { id: 'dealing-label' }, words), meter, cancel);
    card.hidden = false;
    announce(words);
  }

  function end() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    if (card.contains(document.activeElement)) board.grid.focus();
    if (!card.hidden) announce('');
    card.hidden = true;
    meter.removeAttribute('value');
  }

  /** @param {number} progress */
  function showProgress(progress) {
    // Most deals end before their first report, so until then the bar only shows that work goes on.
    if (progress > 0) meter.value = progress;
    timer ||= window.setTimeout(appear, QUIET_MS);
  }

  queue.on('progress', showProgress, life);
  queue.on('done', end, life);
  life.addEventListener('abort', end);
  if (queue.task) showProgress(0);
}
