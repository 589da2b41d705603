import { t } from '../language.js';
import { settings } from '../store/settings.js';

/** @typedef {{ width: number, height: number, mines: number }} Level */

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  evil: { width: 30, height: 20, mines: 130 },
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
 * The engine's options for a new game under the player's settings.
 * @param {Level} level
 * @returns {import('../engine/core.js').Options}
 */
export function optionsFor({ width, height, mines }) {
  const { noGuess, firstClick, grade, winByFlags, questionMarks } = settings;
  const deal = noGuess ? 'no-guess' : firstClick;
  return {
    width,
    height,
    mines,
    deal,
    grade: noGuess && grade !== 'any' ? grade : undefined,
    winByFlags,
    questionMarks,
  };
}
