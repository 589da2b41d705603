/** The level and rules of a game. Only games under the same ones compete with each other. */
import * as v from 'valibot';
import { tierOf } from '../engine/core.js';
import { COUNT, SHAPE } from './schemas.js';

export const RULES = v.object({
  width: COUNT,
  height: COUNT,
  mines: COUNT,
  deal: v.string(),
  grade: v.string(),
  winByFlags: v.boolean(),
  shape: v.optional(SHAPE),
  fairness: v.optional(v.string()),
  tier: v.optional(COUNT),
  flagAround: v.optional(v.boolean()),
  autopilot: v.optional(v.boolean()),
  bbbv: v.optional(v.string()),
  daily: v.optional(v.boolean()),
  series: v.optional(v.string()),
  /** Games that were played elsewhere have records of their own. */
  replay: v.optional(v.picklist(['claimed', 'other'])),
});

/** @typedef {v.InferOutput<typeof RULES>} Rules */

/** @type {(game: import('../engine/core.js').Game, provenance: import('./provenance.js').Provenance) => Rules} */
export function rulesOf(game, { day, series, bbbvRange, own, claimed }) {
  const { width, height, mines, deal = 'opening', grade = 'any', winByFlags = false, fairness, shape } = game.options();
  const tier = tierOf(game.state());
  const further = {
    ...(shape !== 'square' && { shape }),
    ...(fairness !== 'off' && { fairness }),
    ...(tier !== null && { tier }),
    ...Object.fromEntries(game.aids().map((aid) => [aid, true])),
    ...(bbbvRange && { bbbv: rangeInBrief(bbbvRange) }),
    ...(day && { daily: true }),
    ...(series && { series: seriesKind(series.id) }),
    ...(!own && { replay: claimed ? /** @type {const} */ ('claimed') : /** @type {const} */ ('other') }),
  };
  return { width, height, mines, deal, grade, winByFlags, ...further };
}

export const PATH_ID = 'path';

/** @param {string} id The path has one group, and all sets another. */
export const seriesKind = (id) => (id === PATH_ID ? id : 'set');

/** The most that a range of 3BV can name, and so its end where it has none. */
export const MAX_BBBV = 1_000_000;

/** @param {import('../engine/core.js').BbbvRange} range */
export const rangeInBrief = ({ min, max }) => (max < MAX_BBBV ? `${min}–${max}` : `${min}+`);

/** Every daily board and puzzle. */
const DAILY_GROUP = 'daily';
/** How the keys of replays start. */
export const REPLAY_GROUPS = 'replay:';

/**
 * The key under which the database indexes games of these rules. It is only ever compared. A further rule goes on its
 * end by name, and is left out of `Rules` while it is off, so that the games stored before it keep their keys.
 * @param {Rules} rules
 * @returns {string}
 */
export function groupOf({ replay, ...rules }) {
  if (replay) return `${REPLAY_GROUPS}${replay}:${groupOf(rules)}`;
  const { width, height, mines, deal, grade, winByFlags, ...further } = rules;
  if (further.daily) return DAILY_GROUP;
  if (further.series) return further.series;
  const named = Object.entries(further).map(([name, value]) => `${name}=${value}`);
  // Puzzles compete by tier, whatever their size.
  if (further.tier !== undefined) return ['puzzle', ...named.sort()].join(':');
  return [`${width}x${height}x${mines}`, deal, grade, winByFlags ? 'flags' : 'open', ...named.sort()].join(':');
}
