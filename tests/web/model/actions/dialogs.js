/** Settings and the menu, which must leave the game as it is. */
import { expect } from '../../fixtures.js';
import { pick, twice } from '../world.js';

export const ONLINE = {
  async settings(world, n) {
    await world.toGame(n);
    await twice(world.tab, world.tab.page.locator('#settings'), n);
    await expect(world.tab.dialog).toBeVisible();
  },
  /** Back closes what was opened, and leaves the game where it is. */
  async openAndGoBack(world, n) {
    const { tab } = world;
    const { id } = await world.toGame(n);
    await twice(tab, tab.page.locator(pick(['#settings', '#more'], n)), n);
    await expect(tab.dialog).toBeVisible();
    await tab.page.goBack();
    await expect(tab.page.locator('dialog')).toHaveCount(0);
    expect((await tab.snapshot()).id).toBe(id);
  },
  async cellSize(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await tab.button('Settings').click();
    const size = pick([0, 20, 32, 48], n);
    const choice = tab.dialog.getByLabel('Cell size');
    const isNew = (await choice.inputValue()) !== String(size);
    await choice.selectOption(String(size));
    if (size && isNew) await expect.poll(() => tab.cellSize()).toBe(size);
  },
};
