/** Progress while a no-guess board is being made, and the choices if none is found. */
import { t } from '../../language.js';
import { changeSettings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, byId, el, fill } from '../../ui/dom.js';
import { announce, guarded, notifyError } from '../../ui/notices.js';

/** A deal that ends sooner than this shows nothing at all. */
const QUIET_MS = 200;
const FEWER_MINES = 0.85;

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

  /** @param {unknown} error */
  function showOutcome(error) {
    end();
    if (Object(error).code === 'no-board-found') offerAlternatives(app);
    else if (error) notifyError(error);
  }

  dealer.on('progress', showProgress, life);
  dealer.on('done', showOutcome, life);
  life.addEventListener('abort', end);
  addEventListener('keydown', (event) => event.key === 'Escape' && dealer.cancel(), { signal: life });
}

/** @param {import('../../app.js').App} app */
function offerAlternatives(app) {
  const level = app.session.options;
  const fewer = Math.floor(level.mines * FEWER_MINES);
  /** @type {(label: string, choose: () => void, style?: string) => HTMLElement} */
  const choice = (label, choose, style) =>
    button(
      label,
      guarded(() => {
        dialog.close();
        choose();
      }),
      style,
    );
  const dialog = openDialog(
    t('no-board.title'),
    el('p', {}, t('error.no-board-found')),
    actions(
      level.grade && choice(t('no-board.any-grade'), () => changeSettings({ grade: 'any' })),
      choice(t('no-board.fewer', { n: fewer }), () => app.newGame({ ...level, mines: fewer }), 'primary'),
      choice(t('no-board.ordinary'), () => changeSettings({ noGuess: false })),
    ),
  );
}
