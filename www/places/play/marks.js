/** The marks of the game itself: where to start on a known board, and the clicks that wait for the solver. */
import { setLayer } from '../../board/layers.js';
import { showWaiting } from './waiting.js';

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function markGame(app, life) {
  const { session, board } = app;
  function markStart() {
    const { startCell } = session.saved;
    const shouldMark = session.state.status === 'ready' && startCell !== null;
    setLayer(board, 'start', shouldMark ? { marks: new Map([[startCell, 'target']]) } : null);
  }

  function markWaiting() {
    const cells = session.queue.waitingClicks.flatMap(({ cell }) => cell ?? []);
    setLayer(board, 'dealing', cells.length > 0 ? { marks: new Map(cells.map((cell) => [cell, 'subject'])) } : null);
  }

  board.on('changed', markStart, life);
  for (const event of /** @type {const} */ (['progress', 'done'])) session.queue.on(event, markWaiting, life);
  markStart();
  markWaiting();
  showWaiting(app, life);
}
