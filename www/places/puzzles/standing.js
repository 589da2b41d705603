/** How the player stands in each tier. */
import { seconds, t } from '../../language.js';
import { groupOf } from '../../store/rules.js';
import { el } from '../../ui/dom.js';

/** @typedef {import('../../engine/core.js').Tier} Tier */

export const TIERS = /** @type {const} */ ([1, 2, 3, 4, 5]);
/** So many clean solves in a row suggest the next tier, until that has as many solves. */
const READY_AFTER = 3;

/** @param {import('../../store/totals.js').Totals[]} groups of the whole history */
export const standingByTier = (groups) =>
  TIERS.map((tier) => {
    const own = groups.filter(({ rules }) => rules.tier === tier && !rules.daily);
    // Times with an aid do not compete with those without.
    const plain = own.find(({ rules: { flagAround, autopilot, ...rules }, group }) => groupOf(rules) === group);
    return {
      tier,
      solves: own.reduce((sum, { played }) => sum + played, 0),
      clean: own.reduce((sum, { won }) => sum + won, 0),
      run: Math.max(0, ...own.map(({ streak }) => streak)),
      bestMs: plain?.best[0]?.timeMs,
      meanMs: plain?.won ? plain.timeSum / plain.won : undefined,
    };
  });

/** @typedef {ReturnType<typeof standingByTier>} Standing */

/**
 * The highest tier that the player is ready for, and has hardly tried.
 * @param {Standing} standing
 */
export const suggestedTier = (standing) =>
  standing.findLast(({ solves }, at) => solves < READY_AFTER && standing[at - 1]?.run >= READY_AFTER)?.tier;

/** @param {Tier} tier */
export const suggestion = (tier) => t('puzzle.move-up', { n: READY_AFTER, tier: tier - 1 });

/** @param {Standing} standing */
export function tierTable(standing) {
  const time = (/** @type {number | undefined} */ ms) => (ms === undefined ? '–' : seconds(ms));
  const headings = ['tier', 'solves', 'clean', 'best', 'mean'].map((key) => el('th', {}, t(`tiers.${key}`)));
  const rows = standing.map(({ tier, solves, clean, bestMs, meanMs }) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, String(tier)),
      ...[String(solves), String(clean), time(bestMs), time(meanMs)].map((value) => el('td', {}, value)),
    ),
  );
  return el('table', { class: 'by-tier' }, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows));
}
