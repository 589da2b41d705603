import assert from 'node:assert/strict';
import { Game, hint, Tile } from './engine.js';

/** Follows the hints through the save of a puzzle. Gives those, and the puzzle that the save holds. */
export function solve(save) {
  const game = Game.load(save);
  const { width, height, shape, tiles, moves, puzzle } = game.state();
  assert.equal(moves, 0);
  const hints = [];
  while (game.state().status === 'playing') {
    hints.push(hint(game.position()));
    assert.equal(game.play({ action: 'reveal', cell: hints.at(-1).cell }).kind, 'opened', save);
  }
  const [cells, solved] = [[...tiles.keys()], game.state().tiles];
  const mineCells = cells.filter((cell) => solved[cell] >= Tile.Covered);
  const opened = cells.filter((cell) => tiles[cell] < Tile.Covered);
  return { hints, puzzle: { width, height, shape, mineCells, opened, tier: puzzle.tier } };
}
