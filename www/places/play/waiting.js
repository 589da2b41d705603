/** Progress while clicks wait for a no-guess board or a ruling, and the choices if no board is found. */
import { t } from '../../language.js';
import { button, byId, el, fill } from '../../ui/dom.js';
import { announce, guarded, notifyError } from '../../ui/notices.js';

/** A wait that ends sooner than this shows nothing at all. */
const QUIET_MS = 200;

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showWaiting(app, life) {
  const { board } = app;
  const { queue } = app.session;
  const card = byId('dealing');
  const meter = el('progress', { max: 1, 'aria-labelledby': 'dealing-label' });
  let timer = 0;

  /** @param {import('../../play/click-queue.js').Task} task */
  function appear(task) {
    const words = t(task === 'ruling' ? 'ruling' : app.session.provenance.bbbvRange ? 'dealing.in-range' : 'dealing');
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

  /** @type {(task: import('../../play/click-queue.js').Task, progress: number) => void} */
  function showProgress(task, progress) {
    // Most deals end before their first report, so until then the bar only shows that work goes on.
    if (progress > 0) meter.value = progress;
    timer ||= window.setTimeout(() => appear(task), QUIET_MS);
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

  queue.on('progress', showProgress, life);
  queue.on('done', showOutcome, life);
  life.addEventListener('abort', end);
  addEventListener('keydown', (event) => event.key === 'Escape' && queue.cancel(), { signal: life });
}
