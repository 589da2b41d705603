/** Starting a race against a finished game. */
import { load } from '../../download.js';
import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { wordsFrom } from '../../language.js';
import { isTouched, newSavedGame } from '../../store/game.js';
import { linesOf } from '../../store/games.js';
import { nudge } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';
import { gameOfDay } from '../daily/place.js';
import { dayOfBoard } from '../daily/recognise.js';
import { paceOf } from './ghost.js';
import { scoreAfter, turnedRound } from './outcome.js';
import { runOf, runOfGhost } from './runs.js';
import { firstRaceId, racesAgainst } from './seen.js';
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

/** @type {(race: Race) => Promise<Race['match']>} The first race to end settles the round, and a later one keeps that score. */
async function matchOf({ save, ghost, match }) {
  const first = (await racesAgainst({ id: ghost.id, save })).find(
    ({ status, provenance }) => status === 'ended' && !provenance.match?.isSettled,
  );
  if (!match || !first) return match;
  const [wins, losses] = scoreAfter([runOf(first), runOfGhost(ghost)], first.provenance.match);
  return { ...match, wins, losses, isSettled: true };
}

/**
 * On a day's board that is still to be cleared, the race is the player's next try at it, and starts as that does. Any
 * other board stays covered, and its clock still, until the player starts.
 * @type {(app: App, race: Race, signal?: AbortSignal) => Promise<void>}
 */
export async function playRace(app, race, signal) {
  const { save, ghost, isSeen } = race;
  // A race must not start that could not show its result.
  const [match] = await Promise.all([matchOf(race), load(import('./result.js'))]);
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
  const match = own ? undefined : turnedRound(theirs, player);
  await playRace(app, { save, ghost, match, isSeen }, signal);
}
