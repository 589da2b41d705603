/** Progress while a no-guess board is being made, and the choices if none is found. */
import { t } from '../../language.js';
import { button, byId, el, fill } from '../../ui/dom.js';
import { announce, guarded, notifyError } from '../../ui/notices.js';

/** A deal that ends sooner than this shows nothing at all. */
const QUIET_MS = 200;

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showDealing(app, life) {
  const { board } = app;
  const { dealer } = app.session;
  const card = byId('dealing');
  const meter = el('progress', { max: 1, 'aria-labelledby': 'dealing-label' });
  let timer = 0;

  function appear() {
    const cancel = button(t('cancel'), () => dealer.cancel());
    fill(card, el('span', { id: 'dealing-label' }, t('dealing')), meter, cancel);
    card.hidden = false;
    announce(t('dealing'));
  }

  function end() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    if (card.contains(document.activeElement)) board.grid.focus();
    card.hidden = true;
    meter.removeAttribute('value');
    board.setLayer('dealing', null);
  }

  /** @param {number} progress */
  function showProgress(progress) {
    // Most deals end before their first report, so until then the bar only shows that work goes on.
    if (progress > 0) meter.value = progress;
    timer ||= window.setTimeout(appear, QUIET_MS);
    board.setLayer('dealing', { marks: new Map(dealer.waitingCells.map((cell) => [cell, 'subject'])) });
  }

  const offerAlternatives = guarded(async (/** @type {[number, number]} */ first) =>
    (await app.load(import('./no-board.js'))).offerAlternatives(app, first),
  );

  /** @type {(error: unknown, first?: [number, number]) => void} */
  function showOutcome(error, first) {
    end();
    if (first && Object(error).code === 'no-board-found') offerAlternatives(first);
    else if (error) notifyError(error);
  }

  dealer.on('progress', showProgress, life);
  dealer.on('done', showOutcome, life);
  life.addEventListener('abort', end);
  addEventListener('keydown', (event) => event.key === 'Escape' && dealer.cancel(), { signal: life });
}
