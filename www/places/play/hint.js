/** Hint, in the player's own game. */
import { askForHint } from '../../coach/hint.js';
import '../../ui/later-styles.js';
import { reviewGame } from './actions.js';

/** @type {(app: import('../../app.js').App, presses: number) => unknown} Of a game that is over, it opens the review. */
export function giveHint(app, presses) {
  const { session } = app;
  if (session.isOver) return reviewGame(app, { explainLoss: session.state.status === 'lost' });
  session.setPaused(false);
  askForHint(app, session);
  // A second press has replaced the first, which was still waiting for the script.
  if (presses > 1) askForHint(app, session);
}
