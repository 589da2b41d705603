/** A day's board or puzzle: the attempt that is under way, the day's result once it is cleared, or a new attempt. */
import { Game } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { attemptsAtHand } from '../../store/dailies.js';
import { attemptsAt, firstClear } from '../../store/day-results.js';
import { dailyKind, today } from '../../store/days.js';
import { recordOf } from '../../store/entries.js';
import { unfinishedGames, unlessDamaged } from '../../store/games.js';
import { newSavedGame, savedGameOf } from '../../store/saved-game.js';
import { focusBoard } from '../../ui/dom.js';
import { nudge } from '../../ui/notices.js';
import { whileMaking } from '../puzzles/supply.js';
import { dailyBoard, dailyPuzzle } from './board.js';

const t = wordsFrom('play');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../router.js').Visit} Visit
 */

/** A friend across the date line is up to this far ahead. */
const AHEAD_MS = 26 * 3_600_000;

/** @type {(day: string, kind?: string) => import('../../store/saved-game.js').SavedGame | undefined} The latest. */
export const attemptUnderWay = (day, kind) =>
  unfinishedGames().find(
    (game) => game.provenance.day === day && (!kind || dailyKind(game.provenance) === kind) && unlessDamaged(game),
  );

/** @type {(app: App, visit: Visit) => Promise<void>} The bar leads back to whichever of today's was being played. */
export function openDaily(app, visit) {
  const { provenance } = app.session;
  const latest = provenance.day === today() ? provenance : attemptUnderWay(today())?.provenance;
  return openDay(app, visit, today(), Object(visit.handoff).isFromBar && latest ? dailyKind(latest) : 'daily');
}

/** @type {(app: App, visit: Visit) => Promise<void>} */
export const openDailyPuzzle = (app, visit) => openDay(app, visit, today(), 'daily-puzzle');

/** @type {(app: App, visit: Visit, day: string, kind: string) => Promise<void>} */
export async function openDay(app, { signal }, day, kind) {
  if (day > today(new Date(Date.now() + AHEAD_MS))) throw failure('future-daily');
  await showDay(app, signal, day, kind);
  focusBoard();
}

/** @type {(app: App, signal: AbortSignal, day: string, kind: string) => Promise<void>} */
async function showDay(app, signal, day, kind) {
  const { session } = app;
  const isOnBoard = session.provenance.day === day && dailyKind(session.provenance) === kind;
  if (isOnBoard && !session.isOver) return app.router.goHome();
  const unfinished = attemptUnderWay(day, kind);
  if (unfinished) return app.play(unfinished);

  const clear = firstClear(attemptsAt(await attemptsAtHand(), day, kind));
  signal.throwIfAborted();
  const { flagMode } = session;
  if (clear) return app.play(savedGameOf(recordOf(clear), { clockMs: clear.timeMs, isRecorded: true, flagMode }));

  const game = await (kind === 'daily' ? dealBoard : makePuzzle)(day, signal);
  app.play(newSavedGame(game, { origin: 'daily', day }, { flagMode }));
  nudge(t(day !== today() ? 'daily.begin-off-day' : kind === 'daily' ? 'daily.begin' : 'daily.begin-puzzle'), 3000);
}

/** @type {(day: string, signal: AbortSignal) => Promise<Game>} */
async function dealBoard(day, signal) {
  const { options, x, y } = dailyBoard(day);
  const dealt = await runJob('dealBoard', [options, x, y], { signal });
  const game = new Game(options);
  game.accept(dealt);
  game.reveal(x, y, 0);
  return game;
}

/** @type {(day: string, signal: AbortSignal) => Promise<Game>} */
const makePuzzle = async (day, signal) =>
  Game.load(await whileMaking(runJob('puzzle', [dailyPuzzle(day)], { signal }), signal));
