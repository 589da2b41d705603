/** Keeps the game on a tab's board up to date with what other tabs, and restores, do to it. */
import { storeEvents } from './events.js';
import { ifSound } from './form.js';
import { verify } from './game.js';
import { linesOf } from './games.js';
import { isSameLineOfPlay, joinCopies } from './merge.js';
import { withPagesOf } from './pages.js';
import { noteStamp } from './stamps.js';

/** @typedef {import('./game.js').SavedGame} SavedGame */

/**
 * @param {() => SavedGame} inHand
 * @param {(game: SavedGame) => void} takeOver is given the game in hand, joined with a copy of it
 */
export function followGame(inHand, takeOver) {
  /** @param {SavedGame} copy */
  const isOfGameInHand = (copy) =>
    ifSound(() => copy.save === inHand().save || isSameLineOfPlay(verify(copy), inHand()));

  /** If the game was continued in several ways, the tab stays on its own line, whatever id that now has. */
  async function readAgain() {
    const { id } = inHand();
    const lines = await linesOf(id);
    const line = id === inHand().id && [...lines.filter((one) => one.id === id), ...lines].find(isOfGameInHand);
    if (line) takeOver(joinCopies(line, inHand()));
  }

  // At once, so that the next move here does not part from one that was made there.
  storeEvents.on('played', (cut) => {
    noteStamp(cut.stamp);
    if (cut.id !== inHand().id) return;
    const copy = withPagesOf(cut, inHand().save);
    if (isOfGameInHand(copy)) takeOver(joinCopies(copy, inHand()));
    else readAgain();
  });
  storeEvents.on('merged', readAgain);
  // A tab that slept may have missed some of that.
  addEventListener('pageshow', ({ persisted }) => persisted && readAgain());
  document.addEventListener('visibilitychange', () => document.hidden || readAgain());
}
