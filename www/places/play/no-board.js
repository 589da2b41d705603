/** The choices when no no-guess board was found. Only what has been tried, and works, is offered. */
import { runJob } from '../../engine/jobs.js';
import { t } from '../../language.js';
import { changeSettings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { actions, button, el, fill } from '../../ui/dom.js';
import { announce, guarded } from '../../ui/notices.js';

/** @type {(app: import('../../app.js').App, first: [x: number, y: number]) => Promise<void>} */
export async function offerAlternatives(app, first) {
  const level = app.session.options;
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
  const offers = el('div', { class: 'actions late' }, el('p', { class: 'quiet' }, t('no-board.looking')));
  const dialog = openDialog(
    t('no-board.title'),
    el('p', {}, t(level.grade ? 'no-board.of-grade' : 'error.no-board-found', { grade: t(`grade.${level.grade}`) })),
    offers,
    actions(choice(t('no-board.ordinary'), () => changeSettings({ noGuess: false }))),
  );
  try {
    const { anyGrade, mines } = await runJob('dealAlternatives', [level, ...first], { signal: dialog.closed });
    fill(
      offers,
      anyGrade && choice(t('no-board.any-grade'), () => changeSettings({ grade: 'any' })),
      mines !== null && choice(t('no-board.mines', { n: mines }), () => app.newGame({ ...level, mines }), 'primary'),
      !anyGrade && mines === null && el('p', { class: 'quiet' }, t('no-board.nothing')),
    );
    announce([...offers.children].map((offer) => offer.textContent).join(t('comma')));
  } catch (error) {
    offers.replaceChildren();
    throw error;
  }
}
