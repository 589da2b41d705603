/** The switch, the bar of places, and short screens on which nothing may lie over a cell. */
import { Game } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { layoutFaults } from './screens/layout.js';

test.use(PHONE);

/** The cells in view that lie under any of these, by more than a pixel. */
const cellsUnder = (page, selector = '[data-surface], .notice') =>
  page.evaluate((covers) => {
    const view = document.querySelector('#board').getBoundingClientRect();
    const meet = (...boxes) =>
      Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)) > 1 &&
      Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)) > 1;
    const boxes = [...document.querySelectorAll(covers)].map((cover) => cover.getBoundingClientRect());
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    return cells.filter((cell) => boxes.some((box) => meet(box, view, cell.getBoundingClientRect()))).length;
  }, selector);

test('the first screen says whose game it is, and Tall fills the screen with cells of 34 px', async ({
  player,
  page,
}) => {
  await player.open();
  await expect(page.locator('.brand')).toHaveCSS('clip-path', 'none');
  expect(await cellsUnder(page, '.brand')).toBe(0);
  await player.levels();
  await player.button(/^Tall 10×18, 28 mines/).tap();
  await expect(page.getByRole('gridcell')).toHaveCount(180);
  await player.settled();
  expect(await player.cellSize()).toBeGreaterThanOrEqual(34);
  await expect(page.locator('.brand')).not.toHaveCSS('clip-path', 'none');
});

test('the switch lights what a tap does, and goes where nothing can be flagged; the places stay', async ({
  player,
  page,
}) => {
  const control = page.locator('#flag-mode');
  const lit = () =>
    control
      .locator('> span')
      .evaluateAll(
        (halves) => halves.find((half) => getComputedStyle(half).backgroundColor !== 'rgba(0, 0, 0, 0)').textContent,
      );
  await player.open({ game: drawn(SMALL, 0) });
  const bar = await page.getByRole('navigation').boundingBox();
  const { y, height } = await control.boundingBox();
  expect(y + height).toBeLessThanOrEqual(bar.y);
  expect(await lit()).toBe('Dig');
  await control.tap();
  expect(await lit()).toBe('Flag');
  await player.tap(2);
  await player.shows(2, 'flagged');
  await control.tap();
  await player.lose();
  await expect(control).toBeHidden();
  for (const viewport of [PHONE.viewport, { width: 568, height: 320 }]) {
    await page.setViewportSize(viewport);
    await player.settled();
    await page.locator('#history').tap({ trial: true });
  }
  await page.evaluate(() => location.assign('#lesson=single'));
  await expect(player.dock).toContainText('Every cell starts covered');
  await expect(control).toBeHidden();
});

for (const [width, height] of [
  [640, 280],
  [568, 320],
  [568, 260],
]) {
  test(`at ${width}×${height} nothing covers the daily, or a lesson`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open({ address: '#daily' });
    await player.shows(136, 'empty');
    await player.playSafely(1);
    await player.menu(/^Pencil marks/);
    await player.paste('9x9x10\nHHH');
    await expect(player.notice).toBeVisible();
    expect(await cellsUnder(page)).toBe(0);
    await page.evaluate(() => location.assign('#lesson=behind-flags'));
    await expect(player.dock).toContainText('These numbers read 2-3-2');
    await player.settled();
    expect([await cellsUnder(page), await page.evaluate(layoutFaults)]).toEqual([0, []]);
  });
}

test('the zoom buttons give way in the strip, and the scrollbar keeps off a board’s only row', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 280 });
  const game = new Game({ width: 200, height: 1, mines: 30, seed: 'row' });
  game.reveal(100, 0);
  await player.open({ game });
  await expect(page.locator('#zoom-bar')).toBeVisible();
  await player.paste('9x9x10\nHHH');
  await expect(player.notice).toBeVisible();
  await expect(page.locator('#zoom-bar')).toBeHidden();
  await player.settled();
  expect(await cellsUnder(page, '.thumb')).toBe(0);
  await player.button('Hint').tap();
  await expect(player.dock).toBeVisible();
  await expect(page.locator('#zoom-bar')).toBeHidden();
  await player.menu(/^Zoom buttons/);
  await expect(page.locator('#zoom-bar')).toBeVisible();
});

test('where a proof’s row numbers have no room beside the board, they keep off its clues', async ({ player, page }) => {
  const game = new Game({ width: 16, height: 16, mines: 40, seed: 'edge' });
  game.reveal(0, 8);
  await player.open({ game });
  await player.button('Hint').tap();
  const free = [...Array(16).keys()].filter((row) => [0, 9].includes(game.state().tiles[16 * row]));
  expect(free.length).toBeLessThan(16);
  await expect(page.locator('.rulers .line')).toHaveText(free.map((row) => String(row + 1)));
  await expect(page.locator('.rulers .column:not(.inside)')).toHaveCount(16);
});

test('Share has one action, which goes to the phone’s sheet, and shows an address only if copying fails', async ({
  player,
  page,
  site,
}) => {
  await player.open({ game: drawn(SMALL, 0, 17) });
  await page.evaluate(() => {
    navigator.share = async ({ url }) => sessionStorage.setItem('sent', url);
  });
  await player.fromSheet('Share');
  await expect(player.dialog.getByRole('button')).toHaveText(['', 'Send this board to a friend']);
  await player.button(/^Send this board/).press('Enter');
  await expect.poll(() => page.evaluate(() => sessionStorage.sent)).toContain(`${site}#board=`);
  await expect(player.dialog.getByRole('textbox')).toHaveCount(0);
  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await player.button(/^Send this board/).press('Enter');
  await expect(player.dialog.getByRole('textbox')).toHaveValue(await page.evaluate(() => sessionStorage.sent));
  await expect(player.dialog.getByRole('textbox')).toBeFocused();
});
