/** The part of a review's summary that is for speed players. It is worked out when it comes into sight. */
import { wordsFrom } from '../../language.js';
import { guarded } from '../../ui/notices.js';
import { el } from '../../widgets/dom.js';
import { figureList, onceShown } from '../common/figure-list.js';
import { fillFigures } from '../common/worker-figures.js';
import { fillClicks, MAX_CELLS } from '../speed/clicks.js';

const t = wordsFrom('review');

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/provenance.js').GameRecord} record
 * @param {import('../../game/timeline.js').Timeline} timeline at its end
 * @param {Omit<Parameters<typeof fillClicks>[2], 'section'>} review
 */
export function speedSections(app, record, { summary, state }, review) {
  if (state.puzzle || state.status === 'ready') return [];
  const { solvedBbbv, bbbv, left, right, double } = summary;
  const figures = figureList(summary);
  const whyNot =
    state.shape === 'square' ? state.tiles.length > MAX_CELLS && t('clicks.too-large') : t('clicks.square-only');
  const section = el('div', { class: 'stack' }, el('p', { class: 'quiet' }, whyNot || t('thinking')));
  onceShown(
    figures,
    guarded(() =>
      Promise.all([fillFigures(figures, record.save), !whyNot && fillClicks(app, record, { ...review, section })]),
    ),
  );
  return [
    el('h3', {}, t('clicks')),
    section,
    el('p', { class: 'quiet' }, t('review.figures', { solvedBbbv, bbbv, left, right, double })),
    figures,
  ];
}
