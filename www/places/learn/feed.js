/** Feeds the queue of mistakes and the figures of skills from the player's games, in the worker, one game at a time. */

import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { today } from '../../game/days.js';
import { recordOf } from '../../store/entries.js';
import { allTotals, latestGames } from '../../store/history.js';
import { addLearning, learning, loadLearning } from '../../store/learning.js';
import { MAX_STUDIED } from '../../store/note-forms.js';

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** A larger board could keep the worker busy for seconds, so it is studied only when the player asks. */
export const MAX_CELLS_UNASKED = 10_000;
/** Of one game, so that a careless one does not fill the queue. */
const MAX_CARDS_A_GAME = 10;

/** @param {GameRecord} game On a board that was seen before, what looks like a guess may be memory. */
const teaches = ({ provenance: { own, claimed, origin, attempt } }) =>
  own ? origin !== 'retried' && (attempt ?? 1) <= 1 : claimed;

/**
 * Studies a game, keeps what it teaches, and returns its moments.
 * @type {(game: GameRecord, options: import('../../engine/jobs.js').JobOptions) => Promise<import('../../../pkg/minesweeper.js').Moment[]>}
 */
export async function studyGame(game, options) {
  const { id, save, provenance } = game;
  await loadLearning();
  const isNew = teaches(game) && !learning().studied.some((studied) => studied.id === id);
  const { moments, tallies, pieces } = await runJob('study', [save, isNew ? MAX_CARDS_A_GAME : 0], options);
  if (!isNew) return moments;
  const madeAt = provenance.endedAt ?? Date.now();
  // Skills are those of unaided games. A puzzle is slow by design.
  const isReal = !provenance.assisted && !inspect(save, (loaded) => loaded.state().puzzle);
  const isReplay = !provenance.own;
  addLearning({
    cards: pieces.map(({ at, save }) => ({ game: id, isReplay, at, madeAt, save, dueOn: today(), memory: null })),
    studied: [{ id, isReplay, endedAt: madeAt, tallies: isReal ? tallies : [] }],
  });
  return moments;
}

/** The newest first, of those played here and then of the player's replays. The course knows only squares. */
async function gamesToStudy() {
  const groups = (await allTotals({ withReplays: true })).filter(
    ({ rules }) => rules.replay !== 'other' && !rules.shape && rules.width * rules.height <= MAX_CELLS_UNASKED,
  );
  const latest = await Promise.all(groups.map(({ group }) => latestGames(group, MAX_STUDIED)));
  const games = latest.flatMap(({ entries }) => entries.map(recordOf)).filter(teaches);
  games.sort((a, b) => Number(b.provenance.endedAt) - Number(a.provenance.endedAt));
  return [true, false].flatMap((own) => games.filter(({ provenance }) => provenance.own === own).slice(0, MAX_STUDIED));
}

/**
 * Catches up with the history, for as long as a place that shows the outcome is open.
 * @type {(signal: AbortSignal, onProgress: (left: number) => void) => Promise<void>}
 */
export async function studyHistory(signal, onProgress) {
  const games = await gamesToStudy();
  const known = new Set(learning().studied.map(({ id }) => id));
  const waiting = games.filter(({ id }) => !known.has(id));
  for (const [at, game] of waiting.entries()) {
    onProgress(waiting.length - at);
    // A damaged game is named by Progress, and must not keep the others from being studied.
    await studyGame(game, { signal, canWait: true }).catch((error) => {
      if (error?.code !== 'damaged-save') throw error;
    });
  }
  onProgress(0);
}
