/** Solves a puzzle by its hints, and notes each step that takes more than single numbers. */
import { Game, hint, Position, probabilities } from '../../tests/wasm/engine.js';

/**
 * @typedef {object} Insight
 * @property {import('../../pkg/minesweeper.js').Pattern} pattern
 * @property {number} clues how many numbers its proof names
 * @property {number} safeMoves how many cells were certainly safe
 * @property {boolean} isFar whether its cell does not touch the one opened last
 * @property {boolean} needsTotal whether no cell was certainly safe without the mine total
 * @property {boolean} crossesEdge whether one of its numbers touches its cell only across a joined edge
 */

/**
 * @param {import('./candidates.js').Board} board
 * @param {boolean} opensAll whether the player opens all that a hint proves and asks again there, or only its cell
 */
export function followHints(board, opensAll) {
  const { width, height, shape } = board;
  const [game, unjoined] = [Game.fromPuzzle(board), Game.fromPuzzle({ ...board, shape: 'square' })];
  /** @type {Insight[]} */
  const insights = [];
  /** @type {number | undefined} */
  let last;
  let mostClues = 0;
  while (game.state().status === 'playing') {
    const { cell, safeCells, clues, pattern } = hint(game.position(), opensAll ? last : undefined);
    const around = game.neighbours(cell);
    const withoutTotal = () => new Position(width, height, null, game.state().tiles, [], shape).text();
    if (pattern && pattern !== 'single') {
      insights.push({
        pattern,
        clues: clues.length,
        safeMoves: probabilities(game.position()).filter((risk) => risk === 0).length,
        isFar: last === undefined || !around.includes(last),
        needsTotal: pattern === 'mine-count' && !probabilities(withoutTotal()).includes(0),
        crossesEdge: clues.some((clue) => around.includes(clue) && !unjoined.neighbours(cell).includes(clue)),
      });
    }
    for (const safe of opensAll ? safeCells : [cell]) game.play({ action: 'reveal', cell: safe });
    [last, mostClues] = [cell, Math.max(mostClues, clues.length)];
  }
  return { insights, mostClues };
}
