/** Levels and rules in words, and the options that the player's settings give. */
import { isFair } from '../engine/core.js';
import { paragraph } from '../format.js';
import { levelId, levelKey, levelOf } from '../game/levels.js';
import { t } from '../language.js';
import { settings } from '../store/settings.js';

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

/**
 * The engine's options for a new game under the player's settings.
 * @param {Level} level
 * @returns {import('../engine/core.js').Options}
 */
export function optionsFor(level, rules = settings) {
  const { noGuess, firstClick, grade, fairness, winByFlags, questionMarks } = rules;
  // Fair rules would spare an unprotected first click, so it is the same as a safe one.
  const start = isFair(rules) && firstClick === 'random' ? 'safe' : firstClick;
  const deal = noGuess ? 'no-guess' : start;
  return {
    ...levelOf(level),
    deal,
    grade: noGuess && grade !== 'any' ? grade : undefined,
    fairness,
    winByFlags: winByFlags && !isFair(rules),
    questionMarks,
  };
}

/** @type {(level: Level) => import('../engine/core.js').BbbvRange | undefined} Of the boards that the player wants. */
export const rangeFor = (level) => settings.bbbvRanges[levelId(level)];

/** @param {import('../engine/core.js').Aid[]} aids as a sentence, if there are any */
export const aidsInWords = (aids) => paragraph(...aids.map((aid) => t(`with.${aid}`)));
