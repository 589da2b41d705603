/** What can be done with a game that is over. */
import { expect } from '../../fixtures.js';
import { twice } from '../world.js';
import { reachResult, showsAnotherGame } from './steps.js';

export const ANYWHERE = {
  async closeResult(world, n) {
    const { tab } = world;
    if (!(await reachResult(world, n))) return;
    await twice(tab, tab.dock.getByRole('button', { name: 'Close' }), n);
    await expect(tab.page.locator('#reopen')).toBeVisible();
    if (n % 2) await world.toResult(n);
  },
  /** The sheet is left lying over the board. */
  async sheet(world, n) {
    if (!(await reachResult(world, n))) return;
    await world.tab.openSheet();
    await expect(world.tab.sheet).toBeVisible();
  },
  async undo(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'lost') return;
    await world.toResult(n);
    await expect(tab.dock.locator('.verdict')).not.toBeEmpty();
    await tab.openSheet();
    await twice(tab, tab.button('Undo and practise'), n);
    await showsAnotherGame(tab, game);
    model.help(await model.gameOn(tab, { movesSoFar: game.state.moves - 1 }));
  },
};

export const ONLINE = {
  async shortestClear(world, n) {
    if (!(await reachResult(world, n))) return;
    const { id, state } = await world.model.gameOn(world.tab);
    if (state.shape !== 'square') return;
    await world.tab.visit(`#shortest=${id}`);
    await expect(world.tab.dock).toContainText(/Click \d+ of|Cleared in/);
  },
  async playOn(world, n) {
    const { tab, model } = world;
    if (!(await reachResult(world, n))) return;
    const game = await model.gameOn(tab);
    if (game.state.moves < 2) return;
    await tab.openSheet();
    await twice(tab, tab.button('Review'), n);
    await tab.button('Previous move').click();
    await twice(tab, tab.button('Play on'), n);
    await showsAnotherGame(tab, game);
    model.help(await model.gameOn(tab, { movesSoFar: game.state.moves - 1 }));
  },
};
