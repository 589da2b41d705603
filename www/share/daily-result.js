/** A day's result as text, with nothing about where any mine is. */
import { commaList, seconds } from '../format.js';
import { dailyKind } from '../game/days.js';
import { wordsFrom } from '../language.js';
import { puzzleTitle } from '../play/rule-notes.js';
import { attemptsAt, endedAttempts, resultOf, streaksOf } from '../store/day-results.js';

const t = wordsFrom('play');

/** @typedef {import('../store/entries.js').Entry} Entry */

const BAR_LENGTH = 10;

/** @param {Entry} attempt */
export function outcomeInWords({ won, tier, slips, timeMs, assisted, isOffDay, rules, attempt }) {
  const values = { time: seconds(timeMs), attempt: attempt ?? 1, n: slips };
  const outcome = t(
    !won ? 'daily.lost' : tier === null ? 'daily.won' : slips ? 'daily.slipped' : 'daily.solved',
    values,
  );
  const notes = [
    rules.flagAround && t('rules.flagAround'),
    rules.autopilot && t('rules.autopilot'),
    assisted && t('origin.assisted'),
    isOffDay && t('daily.on-another-day'),
  ].filter(Boolean);
  return notes.length > 0 ? `${outcome} (${commaList(...notes)})` : outcome;
}

/** @type {(part: number, whole: number) => string} */
const meter = (part, whole) => '■'.repeat(Math.floor((BAR_LENGTH * part) / whole)).padEnd(BAR_LENGTH, '□');

/**
 * The day's result or, if there is none yet, this attempt. Undefined if the history no longer holds either.
 * @param {import('../store/provenance.js').GameRecord} game
 * @param {string} day
 */
export async function dailyResult({ id, provenance }, day) {
  const all = await endedAttempts();
  const attempts = attemptsAt(all, day, dailyKind(provenance));
  const result = resultOf(attempts) ?? attempts.find((attempt) => attempt.id === id);
  if (!result) return undefined;
  const { tier, solvedBbbv, bbbv, isOffDay } = result;
  const lines = [
    t(tier === null ? 'daily.heading' : 'daily.puzzle-heading', { day }),
    tier === null ? meter(solvedBbbv, bbbv) : puzzleTitle(tier),
    outcomeInWords(result),
    !isOffDay && t('daily.streak', { n: streaksOf(all, day).streak }),
  ];
  return lines.filter(Boolean).join('\n');
}
