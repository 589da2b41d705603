/** What costs a game its record. */
import { expect } from '../../fixtures.js';
import { isShown, twice } from '../world.js';

export const ANYWHERE = {
  /** Without a network it may or may not come, and counts as help only if it does. */
  async hint(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    const answer = tab.page.locator('#page-forward');
    const refusal = tab.page
      .locator('#dock .bad, .notice p')
      .filter({ hasText: /^(Part of the game|The solver) could not/ });
    await expect(answer.or(refusal).first()).toBeVisible();
    if (await answer.isVisible()) model.help(game);
    else expect(model.isOnline).toBe(false);
  },
};

export const ONLINE = {
  /** Follows a proof to its end and, where it leans on several cells, picks one with a double press. */
  async askWhy(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    const [forward, why] = ['#page-forward', '#page-why'].map((id) => tab.page.locator(id));
    await expect(forward).toBeVisible();
    model.help(game);
    while (!(await why.isVisible()) && (await forward.innerText()) !== 'Done') await forward.dispatchEvent('click');
    if (!(await why.isVisible())) return;
    const asksForPick = /those|these/.test(await why.innerText());
    await why.dispatchEvent('click');
    if (!asksForPick) return;
    const known = tab.page.getByRole('gridcell', { name: 'known to be' }).first();
    await twice(tab, await tab.centre(await known.getAttribute('data-cell')), n);
    await expect(forward).toBeVisible();
  },
  /** Takes one step of a proof, where it has several. */
  async oneStep(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    await expect(tab.page.locator('#page-forward')).toBeVisible();
    model.help(game);
    if (!(await isShown(tab, '#page-fork'))) return;
    await tab.page.locator('#page-fork').press('Enter');
    await expect(tab.page.locator('.proof li')).toHaveCount(1);
  },
  async odds(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.menu(/Show odds/);
    await expect(tab.page.getByRole('gridcell', { name: 'risk' }).first()).toBeAttached();
    await tab.menu(/Hide odds/);
    model.help(game);
  },
  /** A look at the live pace is help, in every tab whose game shows it. */
  async livePace(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    if (world.tabs.length > 1) return;
    const game = await model.gameOn(tab);
    await tab.button('Settings').click();
    const pace = tab.dialog.getByRole('switch', { name: /^Live 3BV/, includeHidden: true });
    await pace.dispatchEvent('click');
    if (game.state.status === 'playing' && !game.day && !game.isPuzzle) {
      await expect(tab.page.locator('#pace')).toContainText('3BV/s');
      model.help(game);
    }
    await pace.dispatchEvent('click');
  },
  async share(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.menu(/^Share/);
    await expect(tab.dialog).toContainText('Ask about this position');
    if (n % 2) return;
    await tab.copied(n % 4 ? 'Copy embed code' : /^Send this (board|puzzle)/);
    if (!game.isOnPath && (game.mayRank || game.day || game.isInMatch)) model.help(game);
  },
};
