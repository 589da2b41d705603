/** Whether the player knows a board already, and what a look at a replay costs them. */
import { noteHelpFor } from '../../play/help.js';
import { ifReachable } from '../../store/database.js';
import { isUnfinished, makeSavedGame } from '../../store/game.js';
import { dailyGames, keepGame, linesOf, unfinishedGames } from '../../store/games.js';
import { latestGames } from '../../store/history.js';
import { recognise } from '../../store/replays.js';
import { groupOf } from '../../store/rules.js';
import { nextStamp } from '../../store/stamps.js';
import { dayOfBoard } from '../daily/recognise.js';
import { boardKey } from './starting-line.js';

/**
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 * @typedef {import('../../store/provenance.js').GameRecord} GameRecord
 */

/** No index goes by board, so only this many of a level's games and replays are searched. */
const SEARCHED_GAMES = 200;

/** @param {string} ghostId Tabs and devices that start the same race thereby have one game. */
export const firstRaceId = (ghostId) => `race-${ghostId}`;

/** @type {(record: GameRecord) => Promise<SavedGame[]>} The first, any that is under way, and any that was a daily. */
export async function racesAgainst({ id, save }) {
  const day = await dayOfBoard(save);
  const games = await Promise.all([linesOf(firstRaceId(id)), unfinishedGames(), day ? dailyGames(day) : []]);
  return games.flat().filter(({ ghost, status }) => ghost?.id === id && status !== 'deleted');
}

/** @param {SavedGame} replay It is stored only once it is watched or raced. Any other game on its board counts too. */
export async function hasSeenBoardOf(replay) {
  if (!replay.measures || (await recognise(replay)).twin) return true;
  const { rules, bbbv } = replay.measures;
  const groups = [undefined, rules.replay].map((kind) => groupOf({ ...rules, replay: kind }));
  const latest = await ifReachable(Promise.all(groups.map((group) => latestGames(group, SEARCHED_GAMES))));
  const board = boardKey(replay.save);
  return (latest ?? [])
    .flatMap(({ entries }) => entries)
    .some((entry) => entry.bbbv === bbbv && boardKey(entry.save) === board);
}

/** @param {string} day Whether no try at its board has ended, which shows the mines anyway. */
export const isUntriedDay = async (day) =>
  !(await dailyGames(day)).some(({ endStamp, provenance }) => provenance.tier === null && endStamp !== null);

/** @type {(session: import('../../play/session.js').Session, record: GameRecord) => Promise<void>} A review shows the mines. */
export async function noteLookAt(session, record) {
  const spoilt = await racesAgainst(record);
  const day = !record.provenance.own && (await dayOfBoard(record.save));
  if (day && (await isUntriedDay(day))) {
    spoilt.push(...(await dailyGames(day)).filter(({ provenance }) => provenance.tier === null));
    // A tombstone passes its help on to the tries that come later.
    const provenance = { origin: /** @type {const} */ ('daily'), day, assisted: true };
    keepGame(makeSavedGame({ id: `watched-${day}`, save: '', status: 'deleted', stamp: nextStamp(), provenance }));
  }
  for (const game of spoilt.filter(isUnfinished)) noteHelpFor(session, game, { assisted: true });
}
