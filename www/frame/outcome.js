/** Tells the player what a move did. */
import { describeOpened } from '../board/speech.js';
import { isOpened } from '../engine/core.js';
import { usesFingers } from '../widgets/device.js';

const RULING_MS = 2500;

/**
 * @param {import('../board/board.js').Board} board
 * @param {Uint8Array} before its tiles
 * @param {number | null} cell
 * @param {import('../engine/core.js').Outcome} outcome
 */
export function tellOutcome(board, before, cell, outcome) {
  const [{ t, paragraph }, { controls, announce, nudge, endNudge, notify }] = [board.words, board.host];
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
    if (controls.vibration) navigator.vibrate?.([20, 50, 20, 50, 45]);
  } else if (outcome.status === 'lost') {
    if (controls.vibration) navigator.vibrate?.([60, 40, 120]);
  } else if (outcome.kind === 'opened') {
    const fresh = [cell, ...board.source.model.neighbours(cell)].filter((near) => tiles[near] !== before[near]);
    const said = describeOpened(board, tiles, cell, fresh, outcome.opened);
    if (outcome.ruling === 'spared') nudge(t('ruling.spared'), RULING_MS);
    announce(paragraph(outcome.ruling === 'spared' && t('ruling.spared') + t('stop'), said));
  } else {
    announce(t(`said.${String(outcome.kind)}`, { left: Number(minesLeft) }));
  }
}
