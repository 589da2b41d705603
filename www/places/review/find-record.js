/** Finds the game that an address names: on the board, in this tab, or in the history. */
import { failure } from '../../failure.js';
import { findGame } from '../../store/games.js';
import { watchedReplay } from '../../store/tab.js';
import { upgraded } from '../../store/upgrade.js';

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** @type {(app: import('../../app.js').App, id: string) => Promise<GameRecord>} An empty id is the last game's. */
export async function findRecord({ session }, id) {
  if (session.isOver && (id === '' || id === session.id)) return session.saved;
  const watched = watchedReplay();
  if (watched?.id === id) return watched;
  await upgraded();
  const game = await findGame(id);
  if (game?.status !== 'ended') throw failure('game-not-here');
  return game;
}
