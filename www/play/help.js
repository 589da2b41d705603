/** Whatever shows the player's live game to the solver, or gives its mines away, goes through here to count as help. */
import { positionInQuestion } from '../engine/core.js';
import { keepGame } from '../store/games.js';
import { isRanked, placeOf, withHelpOf } from '../store/provenance.js';

/** @typedef {import('./session.js').Session} Session */

/**
 * Asks about the game's position. The game counts as assisted once there is an answer to show, and not before.
 * @template Answer
 * @param {Session} session
 * @param {(position: string) => Promise<Answer>} ask
 */
export async function consult(session, ask) {
  const { id } = session;
  const answer = await ask(positionInQuestion(session.game));
  if (session.id !== id) throw new DOMException('another game is on the board', 'AbortError');
  if (session.state.status === 'playing') session.noteHelp({ assisted: true });
  return answer;
}

/**
 * A link or a file shows the mines. Returns what taking one has to do first, or null if it costs nothing.
 * @param {Session} session
 */
export function priceOfSharing(session) {
  const { saved, provenance } = session;
  const isContest = provenance.day || provenance.match;
  if (session.isOver || !(isContest ? !provenance.assisted : isRanked(provenance))) return null;
  const isOrdinary = placeOf(provenance) === 'play' && !isContest;
  // A file takes a while to write, and another game may be on the board by then.
  return () => noteHelpFor(session, saved, isOrdinary ? { origin: 'shared' } : { assisted: true });
}

/** @type {(session: Session, game: Session['saved'], help: Parameters<Session['noteHelp']>[0]) => void} On the board or not. */
export function noteHelpFor(session, game, help) {
  if (session.id === game.id) session.noteHelp(help);
  else keepGame({ ...game, provenance: withHelpOf(game.provenance, help) });
}

/** @param {Session} session How much of the board's 3BV is solved tells of the mines. */
export function lookAtProgress(session) {
  const { bbbv, solvedBbbv } = session.game.summary();
  if (!session.provenance.assisted) session.noteHelp({ assisted: true });
  return { bbbv, solvedBbbv };
}
