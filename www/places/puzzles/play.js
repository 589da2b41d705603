/** What goes with a puzzle on the board: the mark of a slip, undo, and the making of the next. */
import { setLayer } from '../../board/layers.js';
import { inspect } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { practiceOf } from '../../play/next-game.js';
import { nudge } from '../../ui/notices.js';
import { makeAhead } from './supply.js';

const t = wordsFrom('play');

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function accompanyPuzzles({ session, board }, life) {
  function markSlip() {
    const cell = session.queue.slip?.cell ?? null;
    setLayer(board, 'slip', cell === null ? null : { marks: new Map([[cell, 'slip']]) });
  }
  function prepareNext() {
    const tier = session.state.puzzle?.tier;
    if (tier && !session.provenance.day && !session.provenance.series) makeAhead({ tier, shape: session.state.shape });
  }
  session.on('moved', markSlip, life);
  session.on('pencil', () => setLayer(board, 'slip', null), life);
  session.on('replaced', prepareNext, life);
  markSlip();
  prepareNext();
}

/** @param {import('../../app.js').App} app */
export function undoMove(app) {
  const { session } = app;
  if (!session.inProgress || session.paused !== 'no') return;
  if (!inspect(session.saved.save, (game) => game.undo())) return nudge(t('undo-move.nothing'));
  app.play(practiceOf(session.saved), 'deleted');
  nudge(t('undo-move.done'));
}
