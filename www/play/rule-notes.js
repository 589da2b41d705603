/** Titles and notes for lists of games. They need later words, so they are apart from `names.js`. */

import { levelKey } from '../game/levels.js';
import { wordsFrom } from '../language.js';
import { levelName, levelSize, shapeName } from './names.js';

const t = wordsFrom('menus', 'play');

/** @typedef {import('../engine/core.js').Shape} Shape */

/** @type {(title: string, shape?: Shape) => string} */
export const withShape = (title, shape) => [title, shapeName({ shape })].filter(Boolean).join(' · ');

/** @param {import('../game/levels.js').Level} level Gives the name of a standard one, or the size of a custom one. */
export const levelTitle = (level) =>
  withShape(levelKey(level) === 'custom' ? levelSize(level) : levelName(level), level.shape);

/** @type {(tier: number, shape?: Shape) => string} The tier is 0 for a puzzle that was made elsewhere. */
export const puzzleTitle = (tier, shape) =>
  withShape(tier ? t('puzzle.of-tier', { tier: t(`tier.${tier}`) }) : t('puzzle'), shape);

/** @param {import('../store/rules.js').Rules} rules */
export const rulesTitle = (rules) =>
  rules.tier === undefined ? levelTitle(rules) : puzzleTitle(rules.tier, rules.shape);

/** @param {NonNullable<import('../store/provenance.js').Provenance['series']>} series */
export const seriesTitle = ({ title, number }) =>
  [title, t('puzzle.number', { n: number })].filter(Boolean).join(' · ');

/**
 * What sets some rules apart from the plainest, in a few words each.
 * @param {import('../store/rules.js').Rules} rules
 */
export const ruleNotes = ({ deal, grade, winByFlags, fairness, tier, flagAround, autopilot, bbbv, replay }) =>
  [
    fairness && t(`rules.${fairness}`),
    // A replay that does not say how its first click was dealt is of the classic kind.
    deal !== (replay ? 'random' : 'opening') && tier === undefined && t(`rules.${deal}`),
    grade !== 'any' && t(`grade.${grade}`),
    winByFlags && t('rules.flags'),
    flagAround && t('rules.flagAround'),
    autopilot && t('rules.autopilot'),
    bbbv && `${t('figure.bbbv')} ${bbbv}`,
  ].filter(Boolean);
