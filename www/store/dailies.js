/** Gathers the player's attempts at the daily boards and puzzles. */
import { unlessSlow } from '../trouble.js';
import { makeEntry } from './entries.js';
import { unlessDamaged, waitingGames } from './games.js';
import { dailyGames } from './history.js';

/** @typedef {import('./entries.js').Entry} Entry */

/**
 * Every attempt that has ended, the earliest first.
 * @param {Promise<Entry[]>} recorded those that the history holds
 */
export async function endedAttempts(recorded = dailyGames()) {
  // Read before the history answers, since a game moves from the one to the other.
  const waiting = waitingGames().flatMap(
    (game) => (game.provenance.day && unlessDamaged(game) && makeEntry(game)) || [],
  );
  const byId = new Map([...waiting, ...(await recorded)].map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((a, b) => a.endedAt - b.endedAt);
}

/** The same, but without the history's if that is held up or missing. */
export const attemptsAtHand = () =>
  endedAttempts(
    unlessSlow(dailyGames()).then(
      (all) => all ?? [],
      () => [],
    ),
  );
