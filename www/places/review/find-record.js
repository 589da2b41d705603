/** Finds the game that an address names: on the board, in this tab, or in the history. */
import { load } from '../../download.js';
import { failure } from '../../failure.js';
import { waitingGames } from '../../store/games.js';
import { tabGame } from '../../store/tab.js';

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** @type {(app: import('../../app.js').App, id: string) => Promise<GameRecord>} An empty id is the last game's. */
export async function findRecord({ session }, id) {
  if (session.isOver && (id === '' || id === session.id)) return session.saved;
  const near = [tabGame('replay'), ...waitingGames()].find((game) => game?.id === id);
  const record = near ?? (await (await load(import('../../store/history.js'))).findRecord(id));
  if (!record) throw failure('game-not-here');
  return record;
}
