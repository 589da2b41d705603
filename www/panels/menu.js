/** Everything that has no button of its own. */
import { oddsAreOn, toggleOdds } from '../coach/odds.js';
import { t } from '../language.js';
import { openDialog } from '../ui/dialog.js';
import { el, icon } from '../ui/dom.js';
import { guarded } from '../ui/notices.js';

/** @param {import('../app.js').App} app */
export function openMenu(app) {
  const { session } = app;
  /** @type {(symbol: string, key: string, open: () => unknown) => HTMLElement} */
  function row(symbol, key, open) {
    const onclick = guarded(() => {
      dialog.close();
      return open();
    });
    const words = el('span', {}, el('b', {}, t(key)), el('span', { class: 'quiet' }, t(`${key}.about`)));
    return el('button', { class: 'row', type: 'button', onclick }, icon(symbol), words);
  }
  const review = async () => (await import('../coach/review.js')).openReview(app, { save: session.game.save() });
  const dialog = openDialog(
    t('more'),
    session.abandoned && row('left', 'previous', () => session.goBack()),
    row('help', 'help', async () => (await import('./help.js')).openHelp()),
    row('day', 'daily', async () => (await import('../share/daily.js')).playDaily(app)),
    session.isOver && row('chart', 'review', review),
    row('odds', oddsAreOn() ? 'odds.hide' : 'odds.show', () => toggleOdds(app)),
    row('share', 'share', async () => (await import('../share/panel.js')).shareOwnGame(app)),
    row('file', 'open', async () => (await import('../share/open.js')).askWhatToOpen(app)),
    row('grid', 'analysis', async () => (await import('../coach/analysis.js')).openAnalysis(app)),
    row('play', 'watch', async () => (await import('../coach/watch.js')).watchItPlay(app)),
  );
}
