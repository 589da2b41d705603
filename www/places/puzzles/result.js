/** What the strip says of a solved puzzle. */
import { load } from '../../download.js';
import { paragraph, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { aidsInWords } from '../../play/names.js';
import { retryOf } from '../../play/next-game.js';
import { allTotals } from '../../store/history.js';
import { settings } from '../../store/settings.js';
import { announce } from '../../ui/notices.js';
import { actions, button, el, fill } from '../../widgets/dom.js';
import { backToReview, reviewGame, shareGame } from '../play/actions.js';
import { standingByTier, suggestedTier, suggestion } from './standing.js';
import '../../ui/later-styles.js';

const t = wordsFrom('play');

/** @typedef {import('../../app.js').App} App */

/** @type {(app: App, isNews: boolean) => void} */
export function showSolved(app, isNews) {
  const { session, dock } = app;
  const [{ assisted, day }, { slips, timeMs }] = [session.provenance, session.game.summary()];
  const words = paragraph(
    settings.puzzleClock && t('result.time', { time: seconds(timeMs) }),
    slips > 0 && t('review.slips', { n: slips }),
    assisted && !day && t('puzzle.helped'),
    slips === 0 && !assisted && t('puzzle.clean'),
    aidsInWords(session.game.aids()),
  );
  const panel = dock.open('result', t('puzzle.solved'), 'good');
  const comment = el('p', { class: 'praise', role: 'status' });
  const share = button(t('share'), () => shareGame(app), day ? 'primary' : '');
  const next = button(t('puzzle.next'), () => app.router.go('#puzzles', { isNext: true }), 'primary');
  const back = session.saved.review && button(t('review.back'), () => backToReview(app), 'primary');
  dock.say(words, ' ', comment);
  dock.offer(back || (day ? share : next));
  dock.addSheet(t('result.more'), [
    actions(
      button(t('review'), () => reviewGame(app)),
      button(t('puzzle.retry'), () => app.play(retryOf(session.saved))),
      !day && share,
    ),
    el('p', {}, t('review.solved', { time: seconds(timeMs) })),
  ]);
  announce(paragraph(t('puzzle.solved'), words));

  // What the history adds is optional, so a failure is ignored.
  commentOn(app, isNews, panel, next).then(
    (parts) => fill(comment, ...parts),
    () => {},
  );
}

/** @type {(app: App, isNews: boolean, panel: AbortSignal, onward: HTMLElement) => Promise<import('../../widgets/dom.js').Child[]>} */
async function commentOn(app, isNews, panel, onward) {
  const [{ saved }, { shape }] = [app.session, app.session.state];
  const { day, origin, tier, series } = saved.provenance;
  if (day) return (await load(import('../daily/praise.js'))).praiseDay(app, saved);
  if (series) return (await load(import('./series-result.js'))).commentOnSeries(app, isNews, panel, onward);
  if (origin !== 'puzzle') return [t('puzzle.not-counted')];
  const next = suggestedTier(standingByTier(await allTotals(), shape));
  return next && next - 1 === tier ? suggestion(app.router, { tier: next, shape }) : [];
}
