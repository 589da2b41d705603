/** A review's section on clicks: how few would have done, and where the player's own went. */
import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { button, el, fill } from '../../widgets/dom.js';

const t = wordsFrom('review');

/** @typedef {import('../../../pkg/minesweeper.js').Waste} Waste */

/** Between two clicks of the shortest clear. */
export const STEP_MS = 500;
/** Larger boards take seconds, and their clear could not be watched. */
export const MAX_CELLS = 10_000;
const MAX_LISTED = 30;

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/provenance.js').GameRecord} record
 * @param {{ section: HTMLElement, isOwn: boolean, pointAt: (waste: Waste) => void, signal: AbortSignal }} review
 */
export async function fillClicks({ router }, record, { section, isOwn, pointAt, signal }) {
  const { left, right, double, bbbv, solvedBbbv, hadAids } = inspect(record.save, (game) => ({
    ...game.summary(),
    hadAids: game.aids().length > 0,
  }));
  const [shortest, wastes] = await Promise.all([
    runJob('shortestGame', [record.save, STEP_MS], { signal }),
    runJob('wastedClicks', [record.save], { signal }),
  ]);
  const [n, least] = [left + right + double, inspect(shortest, (game) => game.state().moves)];
  // Only clicks that cleared the whole board by themselves can be compared with the shortest clear.
  const key = hadAids || solvedBbbv < bbbv ? 'clicks.board' : n > least ? 'clicks.would-do' : 'clicks.unbeaten';
  const sums = /** @type {const} */ (['wasted-click', 'needless-flag', 'missed-chord']).map((kind) => {
    const own = wastes.filter((waste) => waste.kind === kind);
    return (
      own.length > 0 && t(`wastes.${kind}`, { n: own.length, saved: own.reduce((sum, { clicks }) => sum + clicks, 0) })
    );
  });
  const rows = wastes
    .slice(0, MAX_LISTED)
    .map((waste) =>
      el(
        'li',
        {},
        el(
          'button',
          { class: 'row', type: 'button', onclick: () => pointAt(waste) },
          t(`waste.${waste.kind}`),
          el('span', { class: 'quiet' }, t('waste.cost', { at: waste.number, n: waste.clicks })),
        ),
      ),
    );
  fill(
    section,
    el('p', {}, t(key, { whose: isOwn ? 'own' : 'other', n, least })),
    button(t('clicks.watch'), () => router.go(`#shortest=${record.id}`, { record, shortest })),
    rows.length > 0
      ? el('details', {}, el('summary', {}, paragraph(...sums)), el('ul', { class: 'list' }, ...rows))
      : el('p', { class: 'quiet' }, t('wastes.none')),
  );
}
