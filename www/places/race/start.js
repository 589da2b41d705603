/** Starting a race against a finished game. */
import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { wordsFrom } from '../../language.js';
import { isTouched, newSavedGame } from '../../store/game.js';
import { linesOf } from '../../store/games.js';
import { focusBoard } from '../../ui/dom.js';
import { nudge } from '../../ui/notices.js';
import { gameOfDay } from '../daily/place.js';
import { dayOfBoard } from '../daily/recognise.js';
import { paceOf } from './ghost.js';
import { runOf } from './runs.js';
import { firstRaceId } from './seen.js';
import { opened } from './starting-line.js';

const t = wordsFrom('play');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {object} Race
 * @property {string} save of any game on its board
 * @property {import('../../store/game.js').Ghost} ghost
 * @property {import('../../store/provenance.js').Provenance['match']} match
 * @property {boolean} isSeen the player knows the board
 */

/** @type {(save: string, how: { steps?: number, signal?: AbortSignal }) => Promise<import('./ghost.js').Pace>} */
export const fetchPace = async (save, { steps, signal }) =>
  paceOf(
    await runJob('pace', [save], { signal }),
    inspect(save, (game) => game.summary().bbbv),
    steps,
  );

/**
 * On a day's board that is still to be cleared, the race is the player's next try at it, and starts as that does. Any
 * other board stays covered, and its clock still, until the player starts.
 * @type {(app: App, race: Race, signal?: AbortSignal) => Promise<void>}
 */
export async function playRace(app, { save, ghost, match, isSeen }, signal) {
  const [day, id, { flagMode }] = [await dayOfBoard(save, signal), firstRaceId(ghost.id), app.session];
  const daily = day && (await gameOfDay(day, 'daily', signal));
  const isFirst = (await linesOf(id)).length === 0;
  signal?.throwIfAborted();
  if (daily && !isTouched(daily)) {
    app.play({ ...daily, provenance: { ...daily.provenance, match }, ghost, flagMode });
    nudge(t('daily.begin'), 3000, { followsOn: true });
  } else {
    const standing = { ...(isFirst && { id }), ghost, givenMoves: 0, ownMoves: 1, paused: true, flagMode };
    app.play(newSavedGame(inspect(save, opened), { origin: isSeen ? 'retried' : 'shared', match }, standing));
  }
  focusBoard();
}

/** @type {(app: App, record: import('../../store/provenance.js').GameRecord, isSeen: boolean, signal: AbortSignal) => Promise<void>} */
export async function startRace(app, record, isSeen, signal) {
  const [{ id, save }, { player, own, match: theirs }] = [record, record.provenance];
  const { wasHelped, hadSeenBoard } = runOf(record);
  const ghost = { id, player, own, wasHelped, hadSeenBoard, ...(await fetchPace(save, { signal })) };
  const match = own ? undefined : { rival: player, wins: theirs?.losses ?? 0, losses: theirs?.wins ?? 0 };
  await playRace(app, { save, ghost, match, isSeen }, signal);
}
