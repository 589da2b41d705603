/** Steps that actions of several kinds take. */
import { expect } from '../../fixtures.js';
import { pick } from '../world.js';

export const showsAnotherGame = (tab, { id }) => expect.poll(async () => (await tab.snapshot()).id).not.toBe(id);

export async function play(world, n, areMines) {
  const game = await world.toGame(n);
  const cells = game.isOver ? [] : game.covered(areMines);
  if (cells.length > 0) await world.move(game, 'reveal', pick(cells, n), n);
}

/** Loses the game on the board, unless it is over or has no mine left to hit. Returns whether its result is on show. */
export async function reachResult(world, n) {
  if ((await world.toGame(n)).state.status === 'ready') await play(world, n, false);
  await play(world, n, true);
  const { isOver } = await world.toGame(n);
  if (isOver) await world.toResult(n);
  return isOver;
}
