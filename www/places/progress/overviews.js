/** The figures that head Progress for a level, for puzzles and for dailies. */

import { percent, seconds } from '../../format.js';
import { dailyKind, today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { shapeName } from '../../play/names.js';
import { endedAttempts, streaksOf } from '../../store/day-results.js';
import { gamesOfGroup } from '../../store/history.js';
import { isClean } from '../../store/totals.js';
import { figures } from '../../ui/tables.js';
import { button, el } from '../../widgets/dom.js';
import { standingByTier, suggestedTier, suggestion, tierTable } from '../puzzles/standing.js';
import { showProgress } from './statistics.js';

const t = wordsFrom('play', 'progress');

/** @type {(totals: import('../../store/totals.js').Totals) => import('../../widgets/dom.js').Child[]} */
export const levelOverview = ({ recent, best, played, won, streak, kept, broken }) => [
  ...showProgress(recent),
  figures([
    [t('figure.best'), best[0] ? seconds(best[0].timeMs) : '–'],
    [t('figure.win-rate'), played ? percent(won / played) : '–'],
    [t('figure.streak'), String(streak)],
  ]),
  kept > played && el('p', { class: 'quiet' }, t('history.unranked', { n: kept - played })),
  broken && el('p', { class: 'quiet' }, t('history.given-up')),
];

/** @type {(app: import('../../app.js').App, groups: import('../../store/totals.js').Totals[], shape?: import('../../engine/core.js').Shape) => import('../../widgets/dom.js').Child[]} */
export function puzzleOverview({ router }, groups, shape = 'square') {
  const standing = standingByTier(groups, shape);
  const tier = suggestedTier(standing);
  return [
    shapeName({ shape }) && el('h3', {}, shapeName({ shape })),
    tierTable(standing),
    el('p', { class: 'quiet' }, t('tiers.note')),
    tier && el('p', {}, ...suggestion(router, { tier, shape })),
  ];
}

/** @type {(app: import('../../app.js').App, group: string) => Promise<import('../../widgets/dom.js').Child[]>} Of the path, or of all sets. */
export async function seriesOverview({ router }, group) {
  const solves = (await gamesOfGroup(group)).filter(({ won }) => won);
  /** @param {typeof solves} some Several solves of one puzzle count once. */
  const count = (some) => String(new Set(some.map(({ series }) => `${series?.id} ${series?.number}`)).size);
  return [
    figures([
      [t('tiers.solves'), count(solves)],
      [t('tiers.clean'), count(solves.filter(isClean))],
    ]),
    button(t('place.puzzles'), () => router.go('#puzzle-levels')),
  ];
}

/** @param {import('../../app.js').App} app */
export async function dailyOverview({ router }) {
  const attempts = await endedAttempts();
  const { streak, best } = streaksOf(attempts, today());
  /** @param {typeof attempts} some Several tries at one board count once. */
  const count = (some) => String(new Set(some.map((one) => dailyKind(one) + one.day)).size);
  return [
    figures([
      [t('figure.played'), count(attempts)],
      [t('figure.cleared'), count(attempts.filter(({ won }) => won))],
      [t('figure.streak'), String(streak)],
      [t('figure.best-streak'), String(best)],
    ]),
    button(t('calendar'), () => router.go('#calendar')),
  ];
}
