/** A game's rules in words, for lists of games. */
import { t } from '../language.js';

/**
 * What sets some rules apart from the plainest, in a few words each.
 * @param {import('../store/rules.js').Rules} rules
 */
export const ruleNotes = ({ deal, grade, winByFlags, fairness, flagAround, autopilot }) =>
  [
    fairness && t(`rules.${fairness}`),
    deal !== 'opening' && t(`rules.${deal}`),
    grade !== 'any' && t(`grade.${grade}`),
    winByFlags && t('rules.flags'),
    flagAround && t('rules.flagAround'),
    autopilot && t('rules.autopilot'),
  ].filter(Boolean);
