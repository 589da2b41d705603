/** What logic makes of a draft, in words and marks. */
import { marksOf } from '../../coach/proof-sentences.js';
import { isOpened, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { stateOfPosition } from '../common/scenes.js';
import { planOf } from './draft.js';

const t = wordsFrom('puzzles');

/**
 * @typedef {object} Report
 * @property {string} [headline]
 * @property {string} words
 * @property {import('../../engine/core.js').Tier} [tier] if it is a puzzle that can be set
 * @property {number[]} [stuck] the safe cells that logic never reaches
 * @property {number[]} [toOpen]
 */

/** @type {(draft: import('./draft.js').Draft, signal: AbortSignal) => AsyncGenerator<Report>} The cells to open take longer, and come second. */
export async function* reportsOn({ sketch, state }, signal) {
  const plan = planOf(sketch);
  if (plan.mineCells.length === 0) return yield { words: t('maker.no-mines') };
  if (!state.tiles.includes(Tile.Covered)) return yield { words: t('maker.nothing-left') };
  const { tier, stuckAt, pairRounds, deepRounds } = await runJob('gradePuzzle', [plan], { signal });
  if (tier) {
    const how = t(deepRounds > 0 ? 'maker.deep' : pairRounds > 0 ? 'maker.pairs' : 'maker.singles', {
      n: pairRounds,
      deep: deepRounds,
    });
    return yield { headline: t('maker.solvable', { tier: t(`tier.${tier}`) }), words: how, tier };
  }
  const { tiles } = stateOfPosition(String(stuckAt));
  const stuck = [...tiles.keys()].filter((cell) => !isOpened(tiles[cell]) && state.tiles[cell] !== Tile.Mine);
  const report =
    plan.opened.length === 0
      ? { words: t('maker.nothing-open') }
      : { headline: t('maker.stuck'), words: t('maker.stuck-cells', { n: stuck.length }), stuck };
  yield report;
  yield { ...report, toOpen: [...(await runJob('cellsToOpen', [plan], { signal }))] };
}

/** @param {Report} report */
export const marksOfReport = ({ stuck = [], toOpen = [] }) => marksOf({ unreached: stuck, target: toOpen });

/** @param {Report} report */
export const reportInWords = ({ headline, words }) => paragraph(headline, words);
