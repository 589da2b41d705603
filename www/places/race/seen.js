/** Whether the player knows a board already, and what a look at a replay costs them. */
import { noteHelpFor } from '../../play/help.js';
import { ifReachable } from '../../store/database.js';
import { triesAt } from '../../store/day-results.js';
import { ifSound } from '../../store/form.js';
import { isTouched, isUnfinished, makeSavedGame } from '../../store/game.js';
import { keepGame, linesOf, unfinishedGames } from '../../store/games.js';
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

/** @type {(record: { id: string, save: string }) => Promise<SavedGame[]>} The first, any that is under way, and any that was a daily. */
export async function racesAgainst({ id, save }) {
  const day = await dayOfBoard(save);
  const games = await Promise.all([linesOf(firstRaceId(id)), unfinishedGames(), day ? triesAt(day, 'daily') : []]);
  return games.flat().filter(({ ghost, status }) => ghost?.id === id && status !== 'deleted');
}

/** @type {<Game extends { save: string }>(save: string, games: Game[]) => Game[]} */
function onBoardOf(save, games) {
  const board = games.length > 0 && boardKey(save);
  return board ? games.filter((game) => ifSound(() => boardKey(game.save)) === board) : [];
}

/** @param {SavedGame} replay It is stored only once it is watched or raced. Any other game on its board counts too. */
export async function hasSeenBoardOf(replay) {
  if (!replay.measures || (await recognise(replay)).twin) return true;
  const { rules, bbbv } = replay.measures;
  const groups = [undefined, rules.replay].map((kind) => groupOf({ ...rules, replay: kind }));
  const latest = await ifReachable(Promise.all(groups.map((group) => latestGames(group, SEARCHED_GAMES))));
  const ended = (latest ?? []).flatMap(({ entries }) => entries).filter((entry) => entry.bbbv === bbbv);
  return onBoardOf(replay.save, [...ended, ...(await unfinishedGames(SEARCHED_GAMES)).filter(isTouched)]).length > 0;
}

/** @type {(session: import('../../play/session.js').Session, save: string) => Promise<void>} To play or watch its board apart from a race on it is help. */
export async function spoilRacesOn(session, save) {
  const races = (await unfinishedGames(SEARCHED_GAMES)).filter(({ ghost }) => ghost);
  for (const race of onBoardOf(save, races)) noteHelpFor(session, race, { assisted: true });
}

/** @param {string} day Whether no try at its board has ended, which shows the mines anyway. */
export const isUntriedDay = async (day) => (await triesAt(day, 'daily')).every(({ endStamp }) => endStamp === null);

/** @type {(session: import('../../play/session.js').Session, record: GameRecord) => Promise<void>} A review shows the mines. */
export async function noteLookAt(session, record) {
  const help = { assisted: true };
  if (record.provenance.own) {
    for (const race of (await racesAgainst(record)).filter(isUnfinished)) noteHelpFor(session, race, help);
    return;
  }
  await spoilRacesOn(session, record.save);
  const day = await dayOfBoard(record.save);
  if (!day || !(await isUntriedDay(day))) return;
  for (const game of (await triesAt(day, 'daily')).filter(isUnfinished)) noteHelpFor(session, game, help);
  // A tombstone passes its help on to the tries that come later.
  const provenance = { origin: /** @type {const} */ ('daily'), day, ...help };
  keepGame(makeSavedGame({ id: `watched-${day}`, save: '', status: 'deleted', stamp: nextStamp(), provenance }));
}
