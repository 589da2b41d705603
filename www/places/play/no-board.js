/** The choices when no no-guess board was found. Only what has been tried, and works, is offered. */
import { runJob } from '../../engine/jobs.js';
import { commaList } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { optionsFor } from '../../play/options.js';
import { settings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { announce, guarded } from '../../ui/notices.js';
import { actions, button, el, fill } from '../../widgets/dom.js';

const t = wordsFrom('jobs', 'play');

/** @type {(app: import('../../app.js').App, first: [x: number, y: number]) => Promise<void>} */
export async function offerAlternatives(app, first) {
  const level = app.session.options;
  /** @param {Partial<typeof settings>} rules for this board alone: the player's choices stay */
  const once = (rules) => app.session.changeRules(optionsFor(level, { ...settings, ...rules }));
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
    el('p', {}, level.grade ? t('no-board.of-grade', { grade: t(`grade.${level.grade}`) }) : t('error.no-board-found')),
    offers,
    actions(choice(t('no-board.ordinary'), () => once({ noGuess: false }))),
  );
  try {
    const { anyGrade, mines } = await runJob('dealAlternatives', [level, ...first], { signal: dialog.closed });
    fill(
      offers,
      anyGrade && choice(t('no-board.any-grade'), () => once({ grade: 'any' })),
      mines !== null && choice(t('no-board.mines', { n: mines }), () => app.newGame({ ...level, mines }), 'primary'),
      !anyGrade && mines === null && el('p', { class: 'quiet' }, t('no-board.nothing')),
    );
    announce(commaList(...[...offers.children].map((offer) => offer.textContent)));
  } catch (error) {
    offers.replaceChildren();
    throw error;
  }
}
