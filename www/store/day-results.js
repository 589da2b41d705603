/** What the player's attempts at the daily boards and puzzles come to. */
import { addDays, dailyKind } from './days.js';

/** @typedef {import('./entries.js').Entry} Entry */

/** @type {(attempts: Entry[], day: string, kind: string) => Entry[]} */
export const attemptsAt = (attempts, day, kind) => attempts.filter((one) => one.day === day && dailyKind(one) === kind);

/**
 * A day's result is its first clear.
 * @param {Entry[]} attempts at one board or puzzle
 */
export const firstClear = (attempts) => attempts.find(({ won }) => won);

/**
 * Tries that were given up are in no history, and those of earlier releases carry no number.
 * @type {(attempt: Entry, attempts: Entry[]) => number}
 */
export const tryNumber = (attempt, attempts) => Math.max(attempt.attempt ?? 1, attempts.indexOf(attempt) + 1);

/** @param {Entry} attempt */
export const countsForStreak = ({ won, assisted, isOffDay }) => won && !assisted && !isOffDay;

/**
 * The days in a row that count: up to `day`, which does not break the run while it is unplayed, and at best.
 * @type {(attempts: Entry[], day: string) => { streak: number, best: number }}
 */
export function streaksOf(attempts, day) {
  /** @type {Map<string, number>} The run that ends on each day. */
  const runs = new Map();
  for (const counted of attempts.flatMap((one) => (countsForStreak(one) && one.day) || []).sort()) {
    runs.set(counted, (runs.get(addDays(counted, -1)) ?? 0) + 1);
  }
  return { streak: runs.get(day) ?? runs.get(addDays(day, -1)) ?? 0, best: Math.max(0, ...runs.values()) };
}
