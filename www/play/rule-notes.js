/** A game's rules in words, for lists of games. */
import { wordsFrom } from '../language.js';
import { levelTitle } from './levels.js';

const t = wordsFrom('menus', 'play');

/** @param {number} tier 0 for a puzzle that was made elsewhere */
export const puzzleTitle = (tier) => (tier ? t('puzzle.of-tier', { tier: t(`tier.${tier}`) }) : t('puzzle'));

/** @param {import('../store/rules.js').Rules} rules */
export const rulesTitle = (rules) => (rules.tier === undefined ? levelTitle(rules) : puzzleTitle(rules.tier));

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
