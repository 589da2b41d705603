import { drawn, SMALL } from './boards.js';
import { ANIMATED, expect, test } from './fixtures.js';

test.use(ANIMATED);

test('a first visit is a Beginner board, which the mouse plays to a win', async ({ player, page }) => {
  await player.seed(1);
  await player.open();
  await expect(page.getByRole('gridcell', { name: /^covered/ })).toHaveCount(81);
  await expect(player.dialog).toHaveCount(0);
  await player.click(40);
  await player.shows(40, 'empty');
  await player.win((cell) => player.click(cell));
  await expect(player.dock).toContainText(/You won!\d+\.\d\d\ss\./);
  await expect(page.locator('#mood')).toHaveAttribute('href', '#won');
  await expect(page.locator('#mines')).toHaveText('0');
  const { seed } = (await player.game()).options();
  await player.button('Play again').click();
  await expect(page.getByRole('gridcell', { name: /^covered/ })).toHaveCount(81);
  expect((await player.game()).options().seed).not.toBe(seed);
});

test('a loss shows the mines, the fatal one and the wrong flags, above the strip', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.click(2, 'right');
  await player.click(3, 'right');
  await player.click(17);
  await player.shows(17, 'exploded');
  await player.shows(4, 'covered mine');
  await player.shows(3, 'flagged wrongly');
  await expect(page.locator('#mood')).toHaveAttribute('href', '#lost');
  const [card, last] = [await player.dock.boundingBox(), await player.cell(19).boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(card.y);
  await player.openSheet();
  await player.unfold('more-figures');
  await expect(player.sheet.getByText('Of your 2 flags, 1 was right.')).toBeVisible();

  await player.fromSheet('Retry this board');
  await player.shows(0, 'covered, suggested');
  expect(await player.mines()).toEqual([2, 4, 17]);
});

test('a cell opens on release, where the pointer then is, and looks pressed until then', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.hover(17);
  const unpressed = await player.picture();
  await page.mouse.down();
  expect(await player.picture()).not.toBe(unpressed);
  await expect(page.locator('#mood')).toHaveAttribute('href', '#breathless');
  await player.hover(7);
  await page.mouse.up();
  await expect(page.locator('#mood')).toHaveAttribute('href', '#calm');
  await player.shows(7, '1');
  await player.shows(17, 'covered,');
});

test('both buttons chord once, whichever is released first', async ({ player, page }) => {
  await player.open({ settings: { leftChords: false } });
  for (const [first, second] of [
    ['left', 'right'],
    ['right', 'left'],
  ]) {
    await player.follow(drawn(SMALL, 0));
    await player.click(2, 'right');
    await player.hover(1);
    await page.mouse.down({ button: 'right' });
    await page.mouse.down();
    await page.mouse.up({ button: first });
    await player.shows(7, '1');
    await player.hover(17);
    await page.mouse.up({ button: second });
    expect((await player.game()).summary(), first).toMatchObject({ left: 1, right: 1, double: 1 });
  }
});

test('a click on a number chords unless that is turned off; the middle button always does', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.click(2, 'right');
  await player.click(1);
  await player.shows(7, '1');
  await player.button('Settings').click();
  await player.dialog.getByLabel('Clicking a number opens around it').uncheck();
  await player.button('Close').click();
  await player.click(7);
  await player.shows(8, 'covered');
  await player.click(7, 'middle');
  await player.shows(8, '2');
});

test('Ctrl+click flags once and never opens, even if Ctrl is let go first', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.hover(17);
  await page.keyboard.down('Control');
  await page.mouse.down();
  await page.keyboard.up('Control');
  await player.hover(2);
  await page.mouse.up();
  await player.shows(17, 'flagged');
  await player.shows(2, 'covered,');
});

test('leaving the board or the window clears the press', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.hover(17);
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await player.hover(17);
  await page.mouse.down();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.mouse.up();
  expect((await player.game()).state().status).toBe('playing');
});

test('a move that does nothing says why', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const nudge = page.locator('#nudge');
  await player.click(0);
  await expect(nudge).toHaveText('Already open');
  await player.click(1);
  await expect(nudge).toHaveText(/do not match/);
  await player.click(2, 'right');
  await player.click(2);
  await expect(nudge).toHaveText(/^Flagged/);
  await player.click(17);
  await expect(player.dock).toBeVisible();
  await player.click(19);
  await expect(nudge).toHaveText('The game is over');
});

test('settings leave the game alone, and question marks hold at once', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.levels();
  await player.dialog.getByLabel('Flags win').check();
  await expect(player.dialog).toContainText('That holds from the next game');
  await player.closeDialog();
  await player.button('Settings').click();
  await player.dialog.getByLabel('Question marks').check();
  await player.dialog.getByLabel('Sound').check();
  await player.dialog.getByLabel('Hide the clock').check();
  await player.button('Close').click();
  await expect(player.page.locator('#clock')).toHaveText('');
  await player.click(2, 'right');
  await player.click(2, 'right');
  await player.shows(2, 'covered, question mark');
  await player.shows(0, 'empty');
});

test('flagging every mine wins when that is chosen', async ({ player }) => {
  await player.open({ settings: { winByFlags: true, level: { width: 9, height: 9, mines: 25 } } });
  await player.click(40);
  for (const mine of await player.mines()) await player.click(mine, 'right');
  await expect(player.dock).toContainText('You won!');
});

test('the custom form gives the allowed range, and keeps the game when it refuses', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await page.locator('#level').click();
  const submit = async (values) => {
    for (const [name, value] of Object.entries(values))
      await player.dialog.getByLabel(name, { exact: true }).fill(value);
    await player.button('Start custom game').click();
  };
  await submit({ Width: '10', Height: '10', Mines: '92' });
  await expect(player.dialog).toContainText(/cannot be made.*from 0 to 91/);
  await submit({ Width: '1001' });
  await expect(player.dialog.getByLabel('Width')).toHaveAttribute('aria-invalid', 'true');
  await submit({ Width: '10', Mines: '2.5' });
  await expect(player.dialog.getByLabel('Mines', { exact: true })).toBeFocused();
  expect((await player.game()).state().width).toBe(5);
  await submit({ Mines: '91' });
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  await player.button('Go back to it').click();
  await player.shows(0, 'empty');
});
