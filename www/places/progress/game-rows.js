/** A finished game as a row of a list, which opens its review. */
import { seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { seriesTitle } from '../../play/rule-notes.js';
import { whyUnranked } from '../../store/provenance.js';
import { dateAndTime, shortDay } from '../../ui/dates.js';
import { isolated } from '../../ui/isolated.js';
import { el } from '../../widgets/dom.js';

const t = wordsFrom('play', 'progress');

/** @typedef {import('../../widgets/dom.js').Child} Child */

/** @type {(app: import('../../app.js').App, game: { id: string, endedAt: number }, ...words: Child[]) => HTMLElement} */
export const reviewButton = ({ router }, { id, endedAt }, ...words) =>
  el(
    'button',
    { class: 'row', type: 'button', title: t('review'), onclick: () => router.go(`#review=${id}`) },
    el('span', { class: 'spread' }, el('span', {}, ...words), el('span', { class: 'quiet' }, dateAndTime(endedAt))),
  );

/** @type {(app: import('../../app.js').App, entry: import('../../store/entries.js').Entry, notes?: string[]) => HTMLElement} */
export function gameButton(app, entry, notes = []) {
  const result = t(!entry.won ? 'history.lost' : entry.rules.tier === undefined ? 'history.won' : 'history.solved');
  const outcome =
    entry.own || entry.claimed
      ? el('strong', { class: entry.won ? 'good' : 'bad' }, result)
      : el(
          'em',
          {},
          entry.player ? t('history.replay-of', { player: isolated(entry.player) }) : t('history.replay'),
          ` · ${result}`,
        );
  const why = [
    ...notes,
    entry.series && seriesTitle(entry.series),
    entry.day && t('history.of-day', { day: shortDay(entry.day) }),
    entry.slips > 0 && t('puzzle.slips', { n: entry.slips }),
    entry.own &&
      entry.match &&
      (entry.match.rival ? t('history.against', { player: isolated(entry.match.rival) }) : t('race')),
    ...whyUnranked(entry).map((reason) => t(`origin.${reason}`)),
  ]
    .filter(Boolean)
    .join(' · ');
  return reviewButton(
    app,
    entry,
    outcome,
    ` ${seconds(entry.timeMs)}`,
    why && el('span', { class: 'quiet' }, ` · ${why}`),
  );
}
