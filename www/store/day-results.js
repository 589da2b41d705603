/** What the player's tries at the daily boards and puzzles come to. */

import { addDays } from '../game/calendar.js';
import { dailyKind } from '../game/days.js';
import { entriesOf } from './entries.js';
import { dailyGames } from './games.js';
import { byKeys } from './merge.js';
import { upgraded } from './upgrade.js';

/**
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {import('./game.js').SavedGame} SavedGame
 */

/**
 * The tries that have ended, the earliest first. A try that another device made before one counts in its number, and
 * passes its help on to it.
 * @type {(games: SavedGame[]) => Entry[]}
 */
export function attemptsIn(games) {
  /** @type {Map<string, { tries: number, assisted: boolean }>} */
  const soFar = new Map();
  return games.toSorted(byKeys(({ id, endStamp, stamp }) => [endStamp ?? stamp, id])).flatMap((game) => {
    const { provenance } = game;
    const key = dailyKind(provenance) + provenance.day;
    const earlier = soFar.get(key) ?? { tries: 0, assisted: false };
    const assisted = earlier.assisted || provenance.assisted;
    const tries = game.endStamp === null ? earlier.tries : Math.max(provenance.attempt ?? 1, earlier.tries + 1);
    soFar.set(key, { tries, assisted });
    return entriesOf([{ ...game, provenance: { ...provenance, assisted, attempt: tries } }]);
  });
}

export const endedAttempts = async () => attemptsIn(await upgraded().then(() => dailyGames()));

/** @type {(attempts: Entry[], day: string, kind: string) => Entry[]} */
export const attemptsAt = (attempts, day, kind) => attempts.filter((one) => one.day === day && dailyKind(one) === kind);

/**
 * A day's result is its first clear on that day or, if there is none, its first clear.
 * @param {Entry[]} attempts at one board or puzzle
 */
export const resultOf = (attempts) =>
  attempts.find(({ won, isOffDay }) => won && !isOffDay) ?? attempts.find(({ won }) => won);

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

/** @type {(day: string, kind: string) => Promise<SavedGame[]>} Every try at its board or its puzzle, deleted or not. */
export const triesAt = async (day, kind) =>
  (await dailyGames(day)).filter((game) => dailyKind(game.provenance) === kind);
