/** A game on the largest board, for tests and benchmarks. */
import { Game } from './wasm/engine.js';

/**
 * Played cell by cell from the top for so many moves, with a flag on each mine. `left` is the safe cells still covered.
 * @param {number} moves
 */
export function longGame(moves) {
  const mines = Array.from({ length: 250_000 }, (_, at) => 4 * at + ((at * 7 + (at >> 8)) % 3));
  const [game, isMine] = [Game.fromMines(1000, 1000, mines), new Set(mines)];
  const safe = Array.from({ length: 1e6 }, (_, cell) => cell).filter((cell) => !isMine.has(cell));
  let [made, next] = [0, 0];
  for (; made < moves; made++, next++) {
    game.play({ action: isMine.has(next) ? 'flag' : 'reveal', cell: next }, made * 400);
  }
  const { tiles } = game.state();
  return { game, left: safe.filter((cell) => tiles[cell] === 9) };
}
