import { Game, writeFile } from '../wasm/engine.js';
import { drawn, drawnFair, minesOf, SMALL, smallWin } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';

async function race(player) {
  // By key, since in a review the link moves when another joins it.
  await player.button('Race it').press('Enter');
  await player.press('Start');
  await player.shows(0, 'empty');
}

test('a replay link offers the race first and shows nothing', async ({ player, page }) => {
  await player.stopClock();
  await player.open({ address: `#replay=${smallWin(60_000).save()}` });
  await expect(player.dock.getByRole('button', { name: / it$/ })).toHaveText(['Race it', 'Watch it']);
  await expect(page.getByRole('gridcell', { name: /^covered/ })).toHaveCount(20);
  await page.keyboard.press('Enter');
  await expect(player.button('Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await player.shows(0, 'empty');
  await player.playSafely(2);
  await expect(page.locator('#race-bar')).toContainText('120.0 s ahead');
  await page.clock.resume();
  await player.win();
  await expect(player.dock).toContainText(/You won the race! ?By .* against 420.00\ss/);
  await player.press('Compare');
  await expect(player.sheet.getByRole('row').last()).toContainText(/100%.*s ahead/);
});

test('the ghost runs with the clock, waits in a pause, and comes through a reload and into another tab', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ address: `#replay=${smallWin(40).save()}` });
  await player.press('Race it');
  const ghost = page.getByRole('progressbar', { name: 'Ghost' });
  await expect(player.button('Start')).toBeVisible();
  await page.clock.runFor(1000);
  expect(await ghost.evaluate(({ value }) => value)).toBeLessThan(0.5);
  await player.press('Start');
  await expect(ghost).toHaveJSProperty('value', 1);
  await expect(page.locator('#race-bar')).toContainText('s behind');
  await expect(page.getByRole('gridcell', { name: /^covered/ })).toHaveCount(12);
  await player.playSafely(1);
  await player.reload();
  await expect(ghost).toHaveJSProperty('value', 1);
  const other = await player.newTab();
  await expect(other.page.locator('#race-bar')).toContainText('s behind');
  await other.lose();
  await expect(other.dock).toContainText(/Someone won the race.*You hit a mine at \d+%/);
  await other.fromSheet('Race again');
  await expect(other.button('Start')).toBeVisible();
  await other.button('New game').click();
  await expect(other.page.locator('#race-bar')).toBeHidden();
});

test('watching is for good in that tab, and a lost ghost can be outlasted', async ({ player, page }) => {
  await player.open({ address: `#replay=${drawn(SMALL, 0, 3, 17).save()}` });
  await player.watch();
  await expect(player.dock).toContainText('Accuracy');
  await player.reload();
  await expect(player.dock).toContainText('Accuracy');
  await race(player);
  await player.playSafely(2);
  await expect(page.locator('#race-bar')).toContainText('They hit a mine');
  await player.win();
  await expect(player.dock).toContainText(/You won the race!.*Someone hit a mine.*You had seen the board before/);
});

test('a game under fair rules is raced from its first cell, and under those rules', async ({ player }) => {
  const game = drawnFair('forgiving', '*. .. ..', 5);
  game.reveal(0, 0, 600_000);
  await player.open({ address: `#replay=${game.save()}` });
  await player.press('Race it');
  await player.press('Start');
  await player.shows(5, 'empty');
  await player.click(1);
  await expect(player.dock).toContainText('You won the race!');
});

test('a race against your own win leaves its record alone', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0), facts: { clockMs: 600_000 } });
  await player.win();
  await player.review();
  await race(player);
  await expect(player.page.getByRole('progressbar', { name: 'Before' })).toBeVisible();
  await player.win();
  await player.hasRecorded(2);
  await player.button('Progress').click();
  await player.listsFigures('Played1Won1');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an imported replay is raced by finger, under its player’s name as text', async ({ player, page }) => {
    const save = smallWin(60_000).save();
    await player.open();
    await player.menu(/^Open/);
    await player.choose('champion.evf', writeFile(save, 'evf', { player: '<b>Ze-En</b>' }));
    await race(player);
    await expect(page.getByRole('progressbar', { name: '<b>Ze-En</b>' })).toBeVisible();
    expect([await player.mines(), (await player.game()).state().firstCell]).toEqual([
      minesOf(save),
      Game.load(save).state().firstCell,
    ]);
    await player.win((cell) => player.tap(cell));
    await expect(player.dock).toContainText('You won the race!');
  });
});

test('help on either side is named, and a look at the ghost during the race is help', async ({ player }) => {
  await player.open({ address: `#replay=${smallWin(60_000).save()}&assisted` });
  await expect(player.dock).toContainText('Someone had help');
  await race(player);
  await player.hasRecorded(1);
  await player.press('Progress');
  await player.press(/^Someone’s replay/);
  await expect(player.dock).toContainText('Accuracy');
  await player.closePanel();
  await player.leavePage();
  await player.win();
  await expect(player.dock).toContainText('You had help. Someone had help.');
});
