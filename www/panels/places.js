/** The bar of places, which shows where the player is. */
import { byId, focusBoard } from '../ui/dom.js';

/** @param {import('../app.js').App} app */
export function showPlaces({ router, board, session }) {
  for (const [id, address] of Object.entries({ 'to-play': '#play', 'to-daily': '#daily' })) {
    byId(id).addEventListener('click', (event) => {
      router.go(address);
      if (event.detail > 0) focusBoard();
    });
  }
  byId('history').addEventListener('click', () => router.go('#progress'));

  board.on('shown', () => {
    const isGame = board.source.model === session.game;
    const isDaily = Boolean(session.provenance.day);
    byId('to-play').setAttribute('aria-current', isGame && !isDaily ? 'page' : 'false');
    byId('to-daily').setAttribute('aria-current', isGame && isDaily ? 'page' : 'false');
  });
}
