import { isFair } from '../engine/core.js';
import { paragraph } from '../format.js';
import { t } from '../language.js';
import { settings } from '../store/settings.js';

/** @typedef {{ width: number, height: number, mines: number }} Level */

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  tall: { width: 10, height: 18, mines: 28 },
  evil: { width: 30, height: 20, mines: 130 },
  ranked: { width: 8, height: 8, mines: 10 },
};

/** @param {Level} level */
export function levelKey({ width, height, mines }) {
  const found = Object.entries(LEVELS).find(
    ([, level]) => level.width === width && level.height === height && level.mines === mines,
  );
  return found?.[0] ?? 'custom';
}

/** @param {Level} level */
export const levelName = (level) => t(`level.${levelKey(level)}`);

/** @param {Level} level */
export const levelSize = ({ width, height, mines }) => t('level.size', { width, height, mines });

/**
 * The name of a standard level, or the size of a custom one.
 * @param {Level} level
 */
export const levelTitle = (level) => (levelKey(level) === 'custom' ? levelSize(level) : levelName(level));

/**
 * The rule that the player chose, which sets both the deal and the fairness.
 * @param {Partial<import('../engine/core.js').Options>} options
 * @returns {'classic' | 'no-guess' | 'forgiving' | 'strict'}
 */
function ruleKey({ deal, fairness = 'off' }) {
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
export function optionsFor({ width, height, mines }, rules = settings) {
  const { noGuess, firstClick, grade, fairness, winByFlags, questionMarks } = rules;
  // Fair rules would spare an unprotected first click, so it is the same as a safe one.
  const start = isFair(rules) && firstClick === 'random' ? 'safe' : firstClick;
  const deal = noGuess ? 'no-guess' : start;
  return {
    width,
    height,
    mines,
    deal,
    grade: noGuess && grade !== 'any' ? grade : undefined,
    fairness,
    winByFlags: winByFlags && !isFair(rules),
    questionMarks,
  };
}

/** @param {Level} level */
export const rangeKey = ({ width, height, mines }) => `${width}x${height}x${mines}`;

/** @type {(level: Level) => import('../engine/core.js').BbbvRange | undefined} Of the boards that the player wants. */
export const rangeFor = (level) => settings.bbbvRanges[rangeKey(level)];

/** @param {import('../engine/core.js').Aid[]} aids as a sentence, if there are any */
export const aidsInWords = (aids) => paragraph(...aids.map((aid) => t(`with.${aid}`)));
