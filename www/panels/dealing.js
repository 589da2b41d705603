/** Progress while a no-guess board is being made, and the choices if none is found. */
import { t } from '../language.js';
import { changeSettings } from '../store/settings.js';
import { openDialog } from '../ui/dialog.js';
import { actions, button, byId, el, fill } from '../ui/dom.js';
import { announce, guarded, notifyError } from '../ui/notices.js';

/** A deal that ends sooner than this shows nothing at all. */
const QUIET_MS = 200;
const FEWER_MINES = 0.85;

/** @param {import('../app.js').App} app */
export function showDealing(app) {
  const { session, board } = app;
  const card = byId('dealing');
  const meter = el('progress', { max: 1, 'aria-labelledby': 'dealing-label' });
  let timer = 0;

  function appear() {
    const cancel = button(t('cancel'), () => session.cancelDeal());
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
    if (app.isHome) board.overlay({ marks: new Map() });
  }

  session.on('dealing', (progress) => {
    // Most deals end before their first report, so until then the bar only shows that work goes on.
    if (progress > 0) meter.value = progress;
    timer ||= window.setTimeout(appear, QUIET_MS);
    board.overlay({ marks: new Map(session.waitingCells.map((cell) => [cell, 'subject'])) });
  });
  session.on('replaced', end);
  session.on('dealEnded', (error) => {
    end();
    if (Object(error).code === 'no-board-found') offerAlternatives(app);
    else if (error) notifyError(error);
  });
  addEventListener('keydown', (event) => event.key === 'Escape' && session.cancelDeal());
}

/** @param {import('../app.js').App} app */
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
  const anyGrade = () => {
    changeSettings({ grade: 'any' });
    app.newGame();
  };
  const dialog = openDialog(
    t('no-board.title'),
    el('p', {}, t('error.no-board-found')),
    actions(
      level.grade && choice(t('no-board.any-grade'), anyGrade),
      choice(t('no-board.fewer', { n: fewer }), () => app.newGame({ ...level, mines: fewer }), 'primary'),
      choice(t('no-board.ordinary'), () => app.newGame(level, false)),
    ),
  );
}
