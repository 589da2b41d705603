/** How the player stands in each tier. */
import { number, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { groupOf } from '../../store/rules.js';
import { table } from '../../ui/tables.js';
import { link } from '../../widgets/dom.js';

const t = wordsFrom('play');

export const TIERS = /** @type {const} */ ([1, 2, 3, 4, 5]);
/** So many clean solves in a row suggest the next tier, until that has as many solves. */
const READY_AFTER = 3;

/**
 * @param {import('../../store/totals.js').Totals[]} groups of the whole history
 * @param {import('../../engine/core.js').Shape} shape
 */
export const standingByTier = (groups, shape) =>
  TIERS.map((tier) => {
    const own = groups.filter(
      ({ rules }) => rules.tier === tier && (rules.shape ?? 'square') === shape && !rules.daily && !rules.series,
    );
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

/** @type {(router: import('../../router.js').Router, kind: import('./supply.js').PuzzleKind) => import('../../widgets/dom.js').Child[]} */
export const suggestion = (router, { tier, shape }) => [
  t('puzzle.move-up', { n: READY_AFTER }),
  ' ',
  link(t('puzzle.try-tier', { tier: t(`tier.${tier}`) }), () => router.go('#puzzles', { tier, shape })),
];

/** @param {Standing} standing */
export function tierTable(standing) {
  const time = (/** @type {number | undefined} */ ms) => (ms === undefined ? '–' : seconds(ms));
  return table(
    ['tier', 'solves', 'clean', 'best', 'mean'].map((key) => t(`tiers.${key}`)),
    standing.map(({ tier, solves, clean, bestMs, meanMs }) => [
      t(`tier.${tier}`),
      number(solves),
      number(clean),
      time(bestMs),
      time(meanMs),
    ]),
  );
}
