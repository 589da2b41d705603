/** The part of a result that is one tap away: its figures, each explained, and the rarer things to do next. */

import { load } from '../../download.js';
import { seconds, t } from '../../language.js';
import { practiceOf, retryOf } from '../../play/next-game.js';
import { changeSettings, settings } from '../../store/settings.js';
import { actions, button, el, fill } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';
import { figureList, onceShown } from './figure-list.js';

/**
 * Puts the link to a game's mistakes into `slot`, if it has any. A result or a review is whole without it.
 * @type {(app: import('../../app.js').App, record: import('../../store/provenance.js').GameRecord, slot: HTMLElement, panel: AbortSignal) => void}
 */
export function offerMistakes(app, record, slot, panel) {
  load(import('../learn/offer.js'))
    .then(async ({ mistakesLink }) => fill(slot, await mistakesLink(app, record, panel)))
    .catch(() => {});
}

export const shareGame = guarded(async (/** @type {import('../../app.js').App} */ app) =>
  (await app.load(import('../../share/panel.js'))).openShare(app.board),
);

/** @type {(app: import('../../app.js').App, summary: import('../../engine/core.js').Summary) => { sheet: import('../../ui/dom.js').Child[], showFigures: () => void }} */
export function resultSheet(app, summary) {
  const { session, dock } = app;
  const { timeMs, flags, rightFlags } = summary;
  const won = session.state.status === 'won';
  const explained = figureList(summary, won);
  const { save } = session.saved;
  onceShown(
    explained,
    guarded(async () => (await load(import('../speed/figures.js'))).fillFigures(explained, save)),
  );
  const keep = switchField(t('setting.showsFigures'), settings.showsFigures, (showsFigures) =>
    changeSettings({ showsFigures }),
  );
  const sheet = [
    actions(
      button(t('result.retry'), () => app.play(retryOf(session.saved))),
      !won && button(t('result.undo'), () => app.play(practiceOf(session.saved))),
      !(won && session.provenance.day) && button(t('share'), () => shareGame(app)),
    ),
    !won &&
      el(
        'p',
        {},
        t('result.lasted', { time: seconds(timeMs) }),
        flags > 0 && t('space') + t('result.flags', { right: Number(rightFlags), n: flags }),
      ),
    explained,
    keep,
  ];
  function showFigures() {
    keep.querySelector('input')?.click();
    dock.showSheet(true);
    dock.focus('sheet-toggle');
  }
  return { sheet, showFigures };
}
