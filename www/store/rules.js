/** The level and rules of a finished game. Only games under the same ones compete with each other. */
import { tierOf } from '../engine/core.js';
import { hasShape, isCount, isSwitch, isText } from './shapes.js';

/**
 * @typedef {{ width: number, height: number, mines: number, deal: string, grade: string, winByFlags: boolean }
 *   & { fairness?: string, tier?: number, daily?: true, bbbv?: string } & Partial<Record<import('../engine/core.js').Aid, true>>} Rules
 */

export const isRules = hasShape({
  width: isCount,
  height: isCount,
  mines: isCount,
  deal: isText,
  grade: isText,
  winByFlags: isSwitch,
});

/** @typedef {Partial<import('./provenance.js').Provenance>} Provenance */

/** @type {(game: import('../engine/core.js').Game, provenance?: Provenance) => Rules} */
export const rulesOf = (game, provenance) =>
  rulesFrom({ options: game.options(), aids: game.aids(), puzzle: game.state().puzzle }, provenance);

/**
 * @param {Pick<import('../engine/facts.js').Facts, 'options' | 'aids' | 'puzzle'>} facts
 * @param {Provenance} [provenance]
 * @returns {Rules}
 */
export function rulesFrom({ options, aids, puzzle }, { day = null, bbbvRange } = {}) {
  const { width, height, mines, deal = 'opening', grade = 'any', winByFlags = false, fairness } = options;
  const tier = tierOf({ puzzle });
  const further = {
    ...(fairness !== 'off' && { fairness }),
    ...(tier !== null && { tier }),
    ...Object.fromEntries(aids.map((aid) => [aid, true])),
    ...(bbbvRange && { bbbv: rangeInBrief(bbbvRange) }),
  };
  return onDay({ width, height, mines, deal, grade, winByFlags, ...further }, day);
}

/** The most that a range of 3BV can name, and so its end where it has none. */
export const MAX_BBBV = 1_000_000;

/** @param {import('../engine/core.js').BbbvRange} range */
export const rangeInBrief = ({ min, max }) => (max < MAX_BBBV ? `${min}–${max}` : `${min}+`);

/** Every daily board and puzzle. */
const DAILY_GROUP = 'daily';

/**
 * The key under which the database indexes games of these rules. It is only ever compared. A further rule goes on its
 * end by name, and is left out of `Rules` while it is off, so that the games stored before it keep their keys.
 * @param {Rules} rules
 */
export function groupOf({ width, height, mines, deal, grade, winByFlags, ...further }) {
  if (further.daily) return DAILY_GROUP;
  const named = Object.entries(further).map(([name, value]) => `${name}=${value}`);
  // Puzzles compete by tier, whatever their size.
  if (further.tier !== undefined) return ['puzzle', ...named.sort()].join(':');
  return [`${width}x${height}x${mines}`, deal, grade, winByFlags ? 'flags' : 'open', ...named.sort()].join(':');
}

/** @type {(rules: Rules, day: string | null) => Rules} */
export const onDay = (rules, day) => (day ? { ...rules, daily: true } : rules);

/**
 * The migration that names the rules, which version 1 kept only in the key.
 * @template {{ group: string }} Old
 * @param {Old} old
 */
export function addRules(old) {
  const [size, deal, grade, win] = old.group.split(':');
  const [width, height, mines] = size.split('x').map(Number);
  return { ...old, rules: { width, height, mines, deal, grade, winByFlags: win === 'flags' } };
}
