/** The statistics of one level and rule set, as a function of its games. */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { byKeys } from './merge.js';
import { isRanked } from './provenance.js';
import { RULES } from './rules.js';
import { AMOUNT, COUNT, MOMENT } from './schemas.js';

const BEST_TIMES = 5;
const CHARTED_WINS = 100;

const WIN = v.object({
  id: v.string(),
  endedAt: MOMENT,
  timeMs: AMOUNT,
  rate: v.nullable(AMOUNT),
  efficiency: v.nullable(AMOUNT),
});

const TOTALS = v.object({
  group: v.string(),
  rules: RULES,
  /** The stamp of the last ending or give-up that is counted. */
  upTo: COUNT,
  /** Every game. What follows counts ranked games; of puzzles, `played` is solves, and the rest is of clean ones. */
  kept: COUNT,
  played: COUNT,
  won: COUNT,
  streak: COUNT,
  bestStreak: COUNT,
  /** A streak that giving up one game has ended. It goes on if that game is the next to count, and is won. */
  broken: v.nullable(v.object({ streak: COUNT, by: v.nullable(v.string()) })),
  timeSum: AMOUNT,
  rateSum: AMOUNT,
  rates: COUNT,
  efficiencySum: AMOUNT,
  best: v.array(WIN),
  recent: v.array(WIN),
});

/**
 * @typedef {v.InferOutput<typeof WIN>} Win
 * @typedef {v.InferOutput<typeof TOTALS>} Totals
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {{ id: string, stamp: number, entry?: Entry }} GameEvent An ending, or without its `entry` a give-up.
 */

/** It is only a cache, so it needs no migrations: one that cannot be read is counted afresh. */
export const TOTALS_FORM = new StoredForm('history', TOTALS);

/** @type {(entry: Pick<Entry, 'group' | 'rules'>) => Totals} */
export const emptyTotals = ({ group, rules }) => ({
  ...{ group, rules, upTo: 0, kept: 0, played: 0, won: 0, streak: 0, bestStreak: 0, broken: null },
  ...{ timeSum: 0, rateSum: 0, rates: 0, efficiencySum: 0, best: [], recent: [] },
});

/** @type {(a: GameEvent, b: GameEvent) => number} */
const inOrder = byKeys(({ stamp, entry, id }) => [stamp, Boolean(entry), id]);

/**
 * Adds endings and give-ups to `totals`. All must come after those that it holds.
 * @type {(totals: Totals, events: GameEvent[]) => Totals}
 */
export function count(totals, events) {
  for (const { id, stamp, entry } of events.toSorted(inOrder)) {
    totals.upTo = stamp;
    if (entry) countEnding(totals, entry);
    else if (totals.broken) totals.broken.by = null;
    else if (totals.streak > 0) Object.assign(totals, { broken: { streak: totals.streak, by: id }, streak: 0 });
  }
  return totals;
}

/** @param {Entry} entry */
export const isClean = ({ won, assisted, slips }) => won && !assisted && slips === 0;

/** @type {(totals: Totals, entry: Entry) => void} */
function countEnding(totals, entry) {
  const { id, origin, won, endedAt, timeMs, rate, efficiency } = entry;
  const isCounted = isRanked(entry) || origin === 'puzzle';
  totals.kept++;
  // A loss with help is not counted, but it ends the streak. Or a hint before the fatal move would save that.
  if (!isCounted && (won || origin !== 'dealt')) return;
  const streak = totals.broken?.by === id ? totals.broken.streak : totals.streak;
  totals.streak = isClean(entry) ? streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
  totals.broken = null;
  totals.played += Number(isCounted);
  if (!isClean(entry)) return;
  const win = { id, endedAt, timeMs, rate, efficiency };
  totals.won++;
  totals.timeSum += timeMs;
  totals.rates += Number(rate !== null);
  totals.rateSum += rate ?? 0;
  totals.efficiencySum += efficiency ?? 0;
  totals.best = [...totals.best, win].sort((a, b) => a.timeMs - b.timeMs).slice(0, BEST_TIMES);
  if (totals.recent.push(win) > CHARTED_WINS) totals.recent.shift();
}
