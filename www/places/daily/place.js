/** A day's board or puzzle: the attempt that is under way, the day's result once it is cleared, or a new attempt. */

import { checkIsOut, dailyGame } from '../../game/daily-game.js';
import { dailyKind, today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { attemptsAt, attemptsIn, resultOf, triesAt } from '../../store/day-results.js';
import { isTouched, isUnfinished, isWorthKeeping, newSavedGame } from '../../store/game.js';
import { unlessDamaged } from '../../store/games.js';
import { nudge } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';

const t = wordsFrom('play');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../router.js').Visit} Visit
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 */

/** @type {(games: SavedGame[], day: string, kind?: string) => SavedGame | undefined} The latest. */
export const attemptUnderWay = (games, day, kind) =>
  games
    .filter((game) => game.provenance.day === day && isUnfinished(game) && isWorthKeeping(game))
    .sort((a, b) => b.stamp - a.stamp)
    .find((game) => (!kind || dailyKind(game.provenance) === kind) && unlessDamaged(game));

/** @type {import('../../app.js').Place} */
export const openDaily = (app, visit) => openDay(app, visit, today(), 'daily');

/** @type {import('../../app.js').Place} */
export const openDailyPuzzle = (app, visit) => openDay(app, visit, today(), 'daily-puzzle');

/** @type {(app: App, visit: Visit, day: string, kind: string) => Promise<void>} */
export async function openDay(app, { signal }, day, kind) {
  checkIsOut(day);
  await showDay(app, signal, day, kind);
  focusBoard();
}

/** @type {(app: App, signal: AbortSignal, day: string, kind: string) => Promise<void>} */
async function showDay(app, signal, day, kind) {
  const { session } = app;
  const isOnBoard = session.provenance.day === day && dailyKind(session.provenance) === kind;
  if (isOnBoard && !session.isOver) return app.router.goHome();
  const game = await gameOfDay(day, kind, signal);
  signal.throwIfAborted();
  // Only a game that is stored has a stamp.
  const isNew = game.stamp === 0;
  app.play(isUnfinished(game) && !isNew ? game : { ...game, flagMode: session.flagMode });
  const advice = t(day !== today() ? 'daily.begin-off-day' : kind === 'daily' ? 'daily.begin' : 'daily.begin-puzzle');
  if (isNew) nudge(advice, 3000, { followsOn: true });
}

/** @type {(day: string, kind: string, signal?: AbortSignal) => Promise<SavedGame>} The one to put on the board. */
export async function gameOfDay(day, kind, signal) {
  const games = await triesAt(day, kind);
  const unfinished = attemptUnderWay(games, day);
  if (unfinished) return unfinished;

  const result = resultOf(attemptsAt(attemptsIn(games), day, kind));
  // One that was cleared early, from a friend's link, is still to be played on its day.
  const clear = !(result?.isOffDay && day === today()) && unlessDamaged(games.find(({ id }) => id === result?.id));
  if (clear) return clear;

  // Starting again undoes neither the tries nor the help, even if their games were deleted.
  const tries = games.filter(isTouched).map(({ provenance }) => provenance.attempt ?? 1);
  const known = { attempt: Math.max(0, ...tries) + 1, assisted: games.some(({ provenance }) => provenance.assisted) };
  return newSavedGame(await dailyGame(day, kind, signal), { origin: 'daily', day, ...known });
}
