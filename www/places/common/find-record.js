/** Finds the game that an address names: on the board, in the history, or in this tab. */
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { findGame } from '../../store/games.js';
import { upgraded } from '../../store/upgrade.js';
import { watchedReplay } from '../../store/watched.js';

// For the words of its errors.
wordsFrom('jobs');

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

/** @type {(app: import('../../app.js').App, id: string) => Promise<GameRecord>} An empty id is the last game's. */
export async function findRecord({ session }, id) {
  if (session.isOver && (id === '' || id === session.id)) return session.saved;
  await upgraded();
  const [game, watched] = [await findGame(id), watchedReplay()];
  if (game?.status === 'ended') return game;
  if (watched?.id === id) return watched;
  throw failure('game-not-here');
}
