/** The running statistics of one level and rule set. With them, showing the history never reads all its games. */
import { StoredForm } from './form.js';
import { isRanked } from './provenance.js';
import { BEST_TIMES } from './records.js';
import { addRules, groupOf, isRules } from './rules.js';
import { hasShape, isAmount, isCount, isListOf, isMoment, isText, orNull } from './shapes.js';

const CHARTED_WINS = 100;

/** @typedef {Pick<import('./entries.js').Entry, 'id' | 'endedAt' | 'timeMs' | 'rate' | 'efficiency'>} Win */

/** @param {import('./rules.js').Rules} rules */
export const emptyTotals = (rules) => ({
  group: groupOf(rules),
  rules,
  /** Every game. What follows counts ranked games; of puzzles, `played` is solves, and the rest is of clean ones. */
  kept: 0,
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  timeSum: 0,
  rateSum: 0,
  rates: 0,
  efficiencySum: 0,
  best: /** @type {Win[]} */ ([]),
  recent: /** @type {Win[]} */ ([]),
});

/** @typedef {ReturnType<typeof emptyTotals>} Totals */

const isWin = hasShape({
  id: isText,
  endedAt: isMoment,
  timeMs: isAmount,
  rate: orNull(isAmount),
  efficiency: orNull(isAmount),
});

const isTotals = hasShape({
  ...Object.fromEntries(['kept', 'played', 'won', 'streak', 'bestStreak', 'rates'].map((name) => [name, isCount])),
  group: isText,
  rules: isRules,
  timeSum: isAmount,
  rateSum: isAmount,
  efficiencySum: isAmount,
  best: isListOf(isWin),
  recent: isListOf(isWin),
});

/** @type {StoredForm<Totals>} */
export const TOTALS_FORM = new StoredForm('history', isTotals, [addRules]);

/** @param {import('./entries.js').Entry} entry */
export const isClean = ({ won, assisted, slips }) => won && !assisted && slips === 0;

/** @type {(totals: Totals, quitAt: number) => boolean} Whether a game was given up after the wins of the present streak. */
export const isStreakBroken = ({ streak, recent }, quitAt) => streak > 0 && quitAt >= (recent.at(-1)?.endedAt ?? 0);

/**
 * Counts one more game, which must be the latest so far.
 * @param {Totals} totals
 * @param {import('./entries.js').Entry} entry
 */
export function count(totals, entry) {
  totals.kept++;
  if (entry.followsQuit) totals.streak = 0;
  if (!isRanked(entry) && entry.origin !== 'puzzle') return totals;
  const isSuccess = isClean(entry);
  totals.played++;
  totals.streak = isSuccess ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  if (!isSuccess) return totals;
  const { id, endedAt, timeMs, rate, efficiency } = entry;
  const win = { id, endedAt, timeMs, rate, efficiency };
  totals.won++;
  totals.timeSum += timeMs;
  totals.rates += Number(rate !== null);
  totals.rateSum += rate ?? 0;
  totals.efficiencySum += efficiency ?? 0;
  totals.best = [...totals.best, win].sort((a, b) => a.timeMs - b.timeMs).slice(0, BEST_TIMES);
  if (totals.recent.push(win) > CHARTED_WINS) totals.recent.shift();
  return totals;
}
