/** Settings and the menu, which must leave the game as it is. */
import { expect } from '../../fixtures.js';
import { checkMoves } from '../model.js';
import { pick, twice } from '../world.js';

/** Where the player may be as the language changes, and what shows that they are there. */
const PLACES = [
  ['', 'body:has(#page[hidden]) #board'],
  ['#calendar', '#page .month'],
  ['#analysis', '#dock[data-panel=analysis]'],
];

async function chooseLanguage({ tab, tabs }, tag) {
  await tab.page.locator('#settings').press('Enter');
  await tab.dialog.locator('select:has([lang=ar])').selectOption(tag);
  for (const { page } of tabs) await expect(page.locator('html')).toHaveAttribute('lang', tag);
  await tab.closeDialog();
}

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
  /** To Arabic or German, through a reload, and back to the English that the other actions read. */
  async language(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    const [tag, [address, sign]] = [pick(['ar', 'de'], n), pick(PLACES, n)];
    if (address) await tab.visit(address);
    await expect(tab.page.locator(sign)).toBeVisible();
    const currentPlace = () =>
      tab.page.locator('nav [aria-current=page]').evaluateAll((all) => all.map(({ id }) => id));
    const place = await currentPlace();
    for (const [change, language] of [
      [() => chooseLanguage(world, tag), tag],
      [() => tab.reload(), tag],
      [() => chooseLanguage(world, 'en'), 'en'],
    ]) {
      await change();
      await expect(tab.page.locator('html')).toHaveAttribute('lang', language);
      await expect(tab.page.locator('html')).toHaveCSS('direction', language === 'ar' ? 'rtl' : 'ltr');
      await expect(tab.page.locator(sign)).toBeVisible();
      await expect.poll(currentPlace).toEqual(place);
      // A reload may deal an untouched board again.
      if (game.isBegun || game.isOver) expect((await tab.snapshot()).id).toBe(game.id);
      await checkMoves(model, world.tabs);
    }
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
