/** Tells the player what a move did, with the page's sounds and confetti. */

import { load } from '../../download.js';
import { tellOutcome } from '../../frame/outcome.js';
import { settings } from '../../store/settings.js';
import { notifyErrorOnce } from '../../ui/notices.js';

/** @typedef {import('../../engine/core.js').Outcome} Outcome */

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function giveFeedback({ session, board }, life) {
  let before = session.state.tiles;
  const remember = () => {
    before = session.state.tiles;
  };

  /** @type {(click: import('../../engine/core.js').Click, outcome: Outcome, aid?: string) => void} */
  function tell({ cell }, outcome, aid) {
    // Autopilot speaks for itself, when it comes to rest.
    if (aid !== 'autopilot' || outcome.status !== 'playing') tellMove(board, before, cell, outcome);
  }
  session.on('moved', tell, life);
  for (const event of /** @type {const} */ (['moved', 'replaced', 'caughtUp'])) session.on(event, remember, life);
}

/** @type {(board: import('../../board/board.js').Board, before: Uint8Array, cell: number | null, outcome: Outcome) => void} */
export function tellMove(board, before, cell, outcome) {
  if (settings.sound) sound(outcome);
  if (outcome.kind !== 'nothing' && outcome.status === 'won') celebrate();
  tellOutcome(board, before, cell, outcome);
}

/** The confetti is optional, so a failure is ignored. */
function celebrate() {
  load(import('../../ui/confetti.js'))
    .then(({ throwConfetti }) => throwConfetti('win'))
    .catch(() => {});
}

/** @param {Outcome} outcome */
function sound(outcome) {
  load(import('../../play/sound.js'))
    .then(({ playSound }) => playSound(outcome))
    .catch(notifyErrorOnce);
}
