/** Does the work of a first click before the player needs it, since browsers compile and paint things on first use. */
import { describeOpened, tileName } from '../../board/speech.js';
import { HOVERED, PRESSED, TILES } from '../../board/tile-pictures.js';
import { Game, inspect } from '../../engine/core.js';

/** Each runs in a task of its own, so that an early click is not held up. */
const PAUSE_MS = 30;

/** @param {import('../../board/board.js').Board} board */
export async function warmUp(board) {
  const rehearse = () =>
    inspect(new Game({ width: 9, height: 9, mines: 10, seed: 'warm' }), (game) => {
      const [save, click] = [game.save(), /** @type {const} */ ({ action: 'reveal', cell: 0 })];
      if (!game.needsRuling(click)) game.play(click, 0);
      game.saveAfter(save, 0);
      const { tiles } = game.state();
      describeOpened(board, tiles, 0, [...game.neighbours(0)], 20);
      for (const tile of tiles) tileName(board.words, tile);
    });
  for (const chore of [
    rehearse,
    ...[HOVERED, PRESSED, ...TILES.slice(0, 5)].map((picture) => () => board.renderer.prepare(picture)),
  ]) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    chore();
  }
}
