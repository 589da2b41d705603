/** Notices when the player comes to have something to lose, and fetches the code that guards it. */
import { load } from '../download.js';

/** An unfinished game of this many moves would be missed. */
const MOVES = 20;

/** @param {import('../app.js').App} app */
export function guardGames(app) {
  // A failure is ignored: the next game tries again.
  const guard = () =>
    load(import('./erasure.js'))
      .then(({ guardAgainstErasure }) => guardAgainstErasure(app))
      .catch(() => {});
  app.session.on('ended', guard);
  app.session.on('moved', () => app.session.saved.ownMoves === MOVES && guard());
}
