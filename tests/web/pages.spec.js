/** Daily, Puzzles, Learn and Progress are pages. */
import { drawn, SMALL } from './boards.js';
import { expect, LAPTOP, test } from './fixtures.js';

const colours = (picture) =>
  picture.evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(new Uint32Array(data.buffer))].sort().join();
  });

test('each page uses the window and leads with a picture, which follows the theme', async ({ player, page }) => {
  await page.setViewportSize(LAPTOP);
  await player.open({ game: drawn(SMALL, 0) });
  await player.lose();
  for (const id of ['to-daily', 'to-puzzles', 'to-learn', 'history']) {
    await page.locator(`#${id}`).click();
    await expect(page.locator('nav [aria-current=page]')).toHaveId(id);
    await expect(player.place.locator('canvas').first()).toBeInViewport({ ratio: 1 });
    await expect(player.place).toBeFocused();
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(page.getByRole('grid')).toBeHidden();
    expect((await player.place.boundingBox()).width).toBe(LAPTOP.width);
  }
  const light = await colours(player.place.locator('canvas'));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colours(player.place.locator('canvas'))).not.toBe(light);
});

test('a game waits behind a page, takes none of its keys, and goes on as it was, unless it was paused', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.activate(7);
  await page.keyboard.press('+');
  const [{ save }, size] = [await player.snapshot(), await player.cellSize()];
  // The mouse is still over the board when that goes.
  await player.hover(19);
  await player.button('Learn').press('Enter');
  await expect(player.place).toBeFocused();
  const { clockMs } = await player.snapshot();
  for (const key of ['n', 'f', '3', 'End']) await page.keyboard.press(key);
  await expect(page.locator('#sprint-cases')).toBeInViewport();
  expect(await player.snapshot()).toMatchObject({ save, clockMs });
  await player.button('Play').click();
  await player.shows(7, '1');
  await expect(player.button('Resume')).toHaveCount(0);
  expect(await player.cellSize()).toBe(size);
  await page.keyboard.press('p');
  await player.button('Learn').click();
  await player.leavePage();
  await expect(page.locator('#resume')).toBeFocused();
});

test('a drill that is closed leads back to Learn, scrolled as it was', async ({ player, page }) => {
  await player.open({ address: '#learn' });
  await page.locator('#drill-chain').press('Enter');
  await expect(page.locator('#level-name')).toHaveText('Drill');
  await player.closePanel();
  await expect(page.locator('#drill-chain')).toBeFocused();
  await expect(page.locator('#drill-chain')).toBeInViewport();
});

test('a notice ends with the place that it was about', async ({ player, page }) => {
  await player.open();
  await player.analyse('4x2x2 HHHH 11HH');
  await player.paste('3x1x1\nH1H');
  await expect(player.notice).toContainText('has replaced the position');
  await player.button('Learn').press('Enter');
  await expect(player.place).toBeVisible();
  expect(await page.locator('.notice').count()).toBe(0);
});
