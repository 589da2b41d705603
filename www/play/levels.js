import { isFair } from '../engine/core.js';
import { paragraph } from '../format.js';
import { t } from '../language.js';
import { settings } from '../store/settings.js';

/**
 * @typedef {import('../engine/core.js').Shape} Shape
 * @typedef {{ width: number, height: number, mines: number, shape?: Shape }} Level
 */

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  tall: { width: 10, height: 18, mines: 28 },
  evil: { width: 30, height: 20, mines: 130 },
  ranked: { width: 8, height: 8, mines: 10 },
};

/** @type {Record<string, number[]>} The mines with which the solver wins those levels as often in another shape. */
const MINES = { hex: [12, 44, 100, 31, 130], wrap: [10, 61, 129, 43, 166], knight: [15, 53, 133, 39, 174] };

/** @type {(shape?: Shape) => Record<string, Level>} */
export function levelsIn(shape = 'square') {
  const levels = Object.entries(LEVELS);
  const own = MINES[shape]?.map((mines, at) => [levels[at][0], { ...levels[at][1], mines, shape }]);
  return own ? Object.fromEntries(own) : LEVELS;
}

/** @type {(level: Level) => Level} Picks one out of some options. That of squares names no shape. */
export const levelOf = ({ width, height, mines, shape = 'square' }) => ({
  width,
  height,
  mines,
  ...(shape !== 'square' && { shape }),
});

/** @param {Level} level As a position's header has it. */
export const levelId = (level) => `${level.width}x${level.height}x${level.mines}${levelOf(level).shape ?? ''}`;

/** @param {Level} level */
export const levelKey = (level) =>
  Object.entries(levelsIn(level.shape)).find(([, one]) => levelId(one) === levelId(level))?.[0] ?? 'custom';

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
