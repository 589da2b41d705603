/** What the player's settings ask of a new game. */
import { isFair } from '../engine/core.js';
import { levelId, levelOf } from '../game/levels.js';
import { settings } from '../store/settings.js';

/** @typedef {import('../game/levels.js').Level} Level */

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
