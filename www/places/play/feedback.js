/** Tells the player what a move did. */

import { describeOpened } from '../../board/speech.js';
import { load } from '../../download.js';
import { isOpened } from '../../engine/core.js';
import { paragraph } from '../../format.js';
import { t } from '../../language.js';
import { settings } from '../../store/settings.js';
import { usesFingers } from '../../ui/device.js';
import { announce, endNudge, notify, notifyErrorOnce, nudge } from '../../ui/notices.js';

/** @typedef {import('../../engine/core.js').Outcome} Outcome */

const RULING_MS = 2500;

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
  if (cell === null) return;
  endNudge();
  const { tiles, minesLeft } = board.source.state;
  if (outcome.ruling === 'unjudged') notify(t('ruling.unjudged'));
  if (outcome.reason === 'unproven') {
    nudge(
      t(isOpened(tiles[cell]) ? 'nudge.unproven-chord' : 'nudge.unproven', {
        n: Number(board.source.state.puzzle?.slips),
      }),
      RULING_MS,
    );
    board.renderer.shake(cell);
  } else if (outcome.kind === 'nothing') {
    // A click on empty ground chords nothing, and to the player it is simply open.
    const isEmpty = outcome.reason === 'nothing-to-open' && tiles[cell] === 0;
    const why = t(isEmpty ? 'nudge.already-open' : `nudge.${String(outcome.reason)}`);
    // A finger has no other way to light what a number counts, so that is no mistake.
    if (usesFingers() && board.renderer.overlay?.lit.size) return announce(why);
    nudge(why);
    board.renderer.shake(cell);
  } else if (outcome.status === 'won') {
    board.renderer.cheer(cell);
    celebrate();
    if (settings.vibration) navigator.vibrate?.([20, 50, 20, 50, 45]);
  } else if (outcome.status === 'lost') {
    if (settings.vibration) navigator.vibrate?.([60, 40, 120]);
  } else if (outcome.kind === 'opened') {
    const fresh = [cell, ...board.source.model.neighbours(cell)].filter((near) => tiles[near] !== before[near]);
    const said = describeOpened(board.camera, tiles, cell, fresh, outcome.opened);
    if (outcome.ruling === 'spared') nudge(t('ruling.spared'), RULING_MS);
    announce(paragraph(outcome.ruling === 'spared' && t('ruling.spared') + t('stop'), said));
  } else {
    announce(t(`said.${String(outcome.kind)}`, { left: Number(minesLeft) }));
  }
}

/** The confetti is optional, so a failure is ignored. */
function celebrate() {
  load(import('./confetti.js'))
    .then(({ throwConfetti }) => throwConfetti('win'))
    .catch(() => {});
}

/** @param {Outcome} outcome */
function sound(outcome) {
  load(import('../../play/sound.js'))
    .then(({ playSound }) => playSound(outcome))
    .catch(notifyErrorOnce);
}
