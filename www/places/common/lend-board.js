/** A place that is shown on the board, in place of the player's game. */
import { announce } from '../../ui/notices.js';

/**
 * Lends the board and the dock to a place, until the player closes its panel or goes elsewhere.
 * @param {import('../../app.js').App} app
 * @param {import('../../router.js').Visit} visit
 * @param {import('../../board/source.js').Source & { free: () => void }} source is freed afterwards
 * @param {string} name of the panel
 * @param {string} title
 */
export function lendBoard({ board, dock, router }, visit, source, name, title) {
  if (visit.signal.aborted) source.free();
  const life = visit.arrive();
  dock.open(name, title);
  board.show(source);
  dock.focus();
  dock.leave = () => router.leave();
  life.addEventListener('abort', () => {
    dock.leave = null;
    dock.close();
    announce('');
    // Once the next place has the board.
    queueMicrotask(() => source.free());
  });
  return life;
}
