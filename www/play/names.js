/** The names of levels, shapes, rules and aids. */
import { paragraph } from '../format.js';
import { levelKey } from '../game/levels.js';
import { t } from '../language.js';

/**
 * @typedef {import('../engine/core.js').Shape} Shape
 * @typedef {import('../game/levels.js').Level} Level
 */

/** @param {{ shape?: Shape }} board Squares go without saying. */
export const shapeName = ({ shape = 'square' }) => shape !== 'square' && t(`shape.${shape}`);

/** @param {Level} level */
export const levelName = (level) => t(`level.${levelKey(level)}`);

/** @param {Level} level */
export const levelSize = ({ width, height, mines }) => t('level.size', { width, height, mines });

/**
 * The rule that the player chose, which sets both the deal and the fairness.
 * @param {Partial<import('../engine/core.js').Options>} options
 * @returns {'classic' | 'no-guess' | 'forgiving' | 'strict'}
 */
export function ruleKey({ deal, fairness = 'off' }) {
  if (fairness !== 'off') return fairness;
  return deal === 'no-guess' ? 'no-guess' : 'classic';
}

/** @param {Partial<import('../engine/core.js').Options>} options */
export const ruleName = (options) =>
  t(ruleKey(options) === 'strict' && options.deal === 'no-guess' ? 'rule.strict-no-guess' : `rule.${ruleKey(options)}`);

/** @param {import('../engine/core.js').Aid[]} aids as a sentence, if there are any */
export const aidsInWords = (aids) => paragraph(...aids.map((aid) => t(`with.${aid}`)));
