import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { builtScript, holdWorker } from './hindrances.js';
import { marked } from './player.js';

const fragment = (page) => new URL(page.url()).hash;

const PLACES = {
  '#daily': [
    (player) => player.page.evaluate(() => location.assign('#daily')),
    (player) => expect(player.page.locator('#level')).toContainText('Daily'),
  ],
  '#calendar': [
    (player) => player.page.locator('#to-daily').click(),
    (player) => expect(player.place).toContainText('Best streak'),
  ],
  '#puzzle-levels': [
    (player) => player.button('Puzzles').click(),
    (player) => expect(player.place).toContainText('Fiendish'),
  ],
  '#progress': [
    (player) => player.button('Progress').click(),
    (player) => expect(player.place).toContainText('Your data'),
  ],
  '#analysis': [(player) => player.menu(/Analysis/), (player) => expect(player.dock).toContainText('Pick a tile')],
  '#watch': [(player) => player.menu(/Watch it/), (player) => expect(player.dock).toContainText('Another game')],
};

/** Every page is opened and closed by the same code, so Progress usually stands for these. */
const REPEATS = process.env.THOROUGH ? [] : ['#calendar', '#puzzle-levels'];

for (const [address, [go, isThere]] of Object.entries(PLACES)) {
  if (REPEATS.includes(address)) continue;
  test(`${address} works with Back, Forward, reload and a bookmark, and the game waits`, async ({ player, page }) => {
    await player.open({ game: drawn(SMALL, 0) });
    const { save } = await player.snapshot();
    await go(player);
    await isThere(player);
    expect(fragment(page)).toBe(address);
    await player.reload();
    await isThere(player);
    await page.goBack();
    await expect(page.locator('#page:visible, #dock:visible')).toHaveCount(0);
    await expect(page.locator('#level')).toContainText('5×4');
    expect((await player.snapshot()).save).toBe(save);
    await page.goForward();
    await isThere(player);
    await isThere(await player.newTab({ address }));
  });
}

test('a place changes its language with the page, under the settings', async ({ player }) => {
  await player.open({ address: `#replay=${drawn(SMALL, 0, 17).save()}` });
  await player.watch();
  await player.button('Previous move').click();
  const move = await player.page.locator('#timeline').inputValue();
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect(player.button('上一步')).toBeAttached();
  await expect(player.page.locator('#timeline'), 'a review stays at its move').toHaveValue(move);
  await expect(player.dock).toContainText('他人的录像');
  await expect(player.dialog.getByLabel('语言')).toBeFocused();
});

test('Back reopens nothing that was closed, and closing adds nothing to go back through', async ({ player, page }) => {
  await player.open();
  const entries = await page.evaluate(() => history.length);
  for (const address of ['#progress', '#analysis', '#progress']) {
    const [go, isThere] = PLACES[address];
    await go(player);
    await isThere(player);
    await page.keyboard.press('Escape');
  }
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  expect(fragment(page)).toBe('');
});

test('the keys go to the board once a game is chosen from the bar or the menu', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.openDaily();
  await expect(player.cell(136)).toBeFocused();
  await expect(player.live).toContainText(/^Daily, \w+ \d+\. New game: 16 by 16/);
  await player.menu(/Unfinished games/);
  await player.button(/^5×4/).press('Enter');
  await expect(player.cell(12)).toBeFocused();
  await expect(page.locator('#nudge')).toBeHidden();
});

test('Play and Daily each resume their own game', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0), address: '#daily' });
  await player.shows(136, 'empty');
  const daily = await player.playSafely(2);
  await expect(page.locator('nav [aria-current=page]')).toHaveText('Daily');
  await player.button('Play').click();
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  await expect(page.locator('nav [aria-current=page]')).toHaveText('Play');
  await player.openDaily();
  await expect.poll(async () => (await player.snapshot()).save).toBe(daily);
});

test('a review has an address, which outlasts its game on the board but not its deletion', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.lose();
  await player.review();
  await expect(player.dock).toContainText('Accuracy');
  const address = page.url();
  await player.button('New game').click();
  await player.hasRecorded(1);
  await page.goBack();
  await player.reload();
  await player.shows(2, 'exploded');
  await player.button('Progress').click();
  await player.button(/^Delete the game/).click();
  await player.hasRecorded(0);
  await page.goto('about:blank');
  await page.goto(address);
  await expect(player.notice).toContainText('was deleted, or played in another browser');
  expect(fragment(page)).toBe('');
});

test('a place that is still on its way does not arrive once the player has gone elsewhere', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  const release = await holdWorker(context);
  await Promise.all([
    context.waitForEvent('request', (request) => builtScript('worker').test(request.url())),
    page.evaluate(() => location.assign('#daily')),
  ]);
  await player.button('New game').click();
  release();
  await player.click(40);
  await player.button('Hint').click();
  await expect(player.dock).toContainText(/safe move|guess/);
  await expect(page.getByRole('gridcell')).toHaveCount(81);
});

test('buttons and the menu follow what the board’s source offers', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const usable = () =>
    page
      .locator('#hint, #flag-mode, #pause')
      .evaluateAll((all) => all.flatMap((one) => (one.ariaDisabled === 'true' || one.hidden ? [] : one.id)));
  async function offersShare() {
    await player.button('More').click();
    await expect(player.dialog).toContainText('How to play');
    const count = await player.dialog.getByRole('button', { name: /^Share/ }).count();
    await player.closeDialog();
    return count === 1;
  }
  for (const [address, buttons, shares] of [
    ['#analysis', ['hint'], true],
    [`#replay=${drawn(SMALL, 0, 17).save()}`, ['hint'], true],
    ['#watch', ['pause'], false],
    ['#play', ['pause', 'flag-mode', 'hint'], true],
  ]) {
    await page.goto(player.site + address);
    if (address.startsWith('#replay')) await player.watch();
    await expect.poll(usable).toEqual(buttons);
    expect(await offersShare()).toBe(shares);
  }
});

test('a hint’s marks and the odds lie in layers, and cells that touch no number share one figure', async ({
  player,
  page,
}) => {
  /** How many colours the middle of a cell has: one, unless a figure is written there. */
  const colours = (cell) =>
    player.cell(cell).evaluate((element) => {
      const canvas = document.querySelector('canvas');
      const [{ x, y, width }, view] = [element, canvas].map((one) => one.getBoundingClientRect());
      const row = canvas.getContext('2d').getImageData(x - view.x + width / 4, y - view.y + width / 2, width / 2, 1);
      return new Set(new Uint32Array(row.data.buffer)).size;
    });
  await player.open({ game: drawn('..*.*. ...... ...... ..*...', 0) });
  await player.button('Hint').click();
  const clues = marked(page, 'clue');
  await expect(clues).toHaveCount(2);
  for (const odds of [16, 0]) {
    await page.keyboard.press('o');
    await expect(page.getByRole('gridcell', { name: 'risk' })).toHaveCount(odds);
    await expect(clues).toHaveCount(2);
    await expect(page.locator('.shared-odds:visible')).toHaveText(odds ? ['8% each'] : []);
    await expect.poll(async () => [(await colours(20)) > 1, (await colours(23)) > 1]).toEqual([odds > 0, false]);
  }
});

test('Back closes Progress, though a review that was opened from it has been closed in between', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.lose();
  await player.hasRecorded(1);
  await player.button('Progress').click();
  await player.place.getByRole('button', { name: /^Lost/ }).click();
  await expect(player.dock).toContainText('Lost after');
  await player.dock.getByRole('button', { name: 'Close' }).click();
  await expect(player.place).toContainText('Your data');
  await page.goBack();
  await expect(player.place).toBeHidden();
});
