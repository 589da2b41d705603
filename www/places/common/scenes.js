/** What a position or a puzzle shows. The solver's build must be loaded. */
import { inspect, Tile } from '../../engine/core.js';
import { Position, SolverGame } from '../../engine/solver.js';

/** @param {string} position */
export function stateOfPosition(position) {
  const model = Position.parse(position);
  const state = model.state();
  model.free();
  return state;
}

/** @param {import('../../../pkg/minesweeper.js').PuzzleLike} puzzle Gives what its solver sees at first, and its mines as well. */
export function tilesWithMines(puzzle) {
  const { tiles } = inspect(SolverGame.fromPuzzle(puzzle), (game) => game.state());
  for (const cell of Array.from(puzzle.mineCells)) tiles[cell] = Tile.Mine;
  return tiles;
}
