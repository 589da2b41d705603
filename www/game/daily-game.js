/** A day's board or puzzle, ready to play. */
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { dailyBoard, dailyPuzzle } from './daily.js';
import { today } from './days.js';

/** A friend across the date line is up to this far ahead. */
const AHEAD_MS = 26 * 3_600_000;

/** @param {string} day */
export function checkIsOut(day) {
  if (day > today(new Date(Date.now() + AHEAD_MS))) throw failure('future-daily');
}

/** @type {(day: string, how: { signal?: AbortSignal, canWait?: boolean }) => Promise<Game>} */
export async function dealBoard(day, how) {
  const { options, x, y } = dailyBoard(day);
  const dealt = await runJob('dealBoard', [options, x, y], how);
  const game = new Game(options);
  game.accept(dealt);
  game.reveal(x, y, 0);
  return game;
}

/** @type {(day: string, kind: string, signal?: AbortSignal) => Promise<Game>} */
export const dailyGame = async (day, kind, signal) =>
  kind === 'daily' ? dealBoard(day, { signal }) : Game.load(await dailyPuzzle(day));
