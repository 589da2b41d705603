/** The daily board: the attempt that is under way, the day's result once it is cleared, or a new attempt. */
import { Game, inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { t } from '../../language.js';
import { today } from '../../store/days.js';
import { recordOf } from '../../store/entries.js';
import { unfinishedGames, unlessDamaged, waitingGames } from '../../store/games.js';
import { dailyGames } from '../../store/history.js';
import { newSavedGame, savedGameOf } from '../../store/saved-game.js';
import { unlessSlow } from '../../trouble.js';
import { focusBoard } from '../../ui/dom.js';
import { nudge } from '../../ui/notices.js';
import { dailyBoard } from './board.js';

/** A friend across the date line is up to this far ahead. */
const AHEAD_MS = 26 * 3_600_000;

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../router.js').Visit} visit
 */
export async function openDaily(app, { signal }, day = today()) {
  await showDay(app, signal, day);
  focusBoard();
}

/** @type {(app: import('../../app.js').App, signal: AbortSignal, day: string) => Promise<void>} */
async function showDay(app, signal, day) {
  const { session } = app;
  if (day > today(new Date(Date.now() + AHEAD_MS))) throw failure('future-daily');
  if (session.provenance.day === day && session.state.status !== 'lost') return app.router.goHome();
  const unfinished = unfinishedGames().find((game) => game.provenance.day === day && unlessDamaged(game));
  if (unfinished) return app.play(unfinished);

  const cleared = await findCleared(day);
  signal.throwIfAborted();
  if (cleared) return app.play({ ...cleared, flagMode: session.flagMode });

  const { options, x, y } = dailyBoard(day);
  const dealt = await runJob('dealBoard', [options, x, y], { signal });
  const game = new Game(options);
  game.accept(dealt);
  game.reveal(x, y, 0);
  app.play(newSavedGame(game, { origin: 'daily', day }, { flagMode: session.flagMode }));
  nudge(t('daily.begin'), 3000);
}

/** @param {string} day */
async function findCleared(day) {
  /** @param {import('../../store/saved-game.js').SavedGame} game */
  const isWon = (game) => unlessDamaged(game) && inspect(game.save, (loaded) => loaded.state().status === 'won');
  const waiting = waitingGames().find((game) => game.provenance.day === day && isWon(game));
  // Where the history is held up or missing, the board can still be played.
  const attempts = (await unlessSlow(dailyGames()).catch(() => [])) ?? [];
  const entry = attempts.find((attempt) => attempt.day === day && attempt.won);
  return entry ? savedGameOf(recordOf(entry), { clockMs: entry.timeMs, isRecorded: true }) : waiting;
}
