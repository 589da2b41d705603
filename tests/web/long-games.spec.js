import { backupWithLongGame, isMine } from '../long-game.js';
import { expect, test } from './player.js';

const storedLength = (player) => player.page.evaluate(() => localStorage['minesweeper:game:long']?.length);

async function resumeLong(player, moves) {
  await player.open();
  await player.restore(backupWithLongGame(moves));
  await player.button('Resume game').last().click();
  await expect(player.page.locator('#level-name')).toContainText('1000');
}

async function goOn(player) {
  if (await player.page.locator('#resume').isVisible()) await player.page.locator('#resume').press('Enter');
}

test('a game of a million moves comes back at its last move, after a reload and in a second tab, to its end', async ({
  player,
}) => {
  test.slow();
  const [first, second, ...rest] = [999_996, 999_997, 999_998, 999_999].filter((cell) => !isMine(cell));
  await resumeLong(player, 999_996);
  await goOn(player);
  await player.activate(first);
  await expect.poll(() => storedLength(player)).toBeLessThan(1000);
  await player.reload();
  await goOn(player);
  await player.shows(first, '\\d');

  const other = await player.newTab();
  await goOn(other);
  await other.activate(second);
  await player.shows(second, '\\d');
  await other.page.close();
  await player.activateAll(rest);
  await expect(player.dock.getByRole('heading')).toHaveText('You won!');
  const [{ won, clicks }] = await player.hasRecorded(1);
  expect([won, clicks]).toEqual([true, 999_999]);
  await expect(player.page.locator('.notice[data-outlives=trouble]')).toHaveCount(0);
});

test('a tab that was open all along follows a game on to a new checkpoint', async ({ player }) => {
  await resumeLong(player, 100);
  await expect.poll(() => storedLength(player)).toBeLessThan(1000);
  const other = await player.newTab();
  await other.shows(3102, 'covered');
  // An aid is noted near the start of the save, which no checkpoint so far then fits.
  await player.setComfort('Numbers flag their mines', true);
  for (const cell of [3102, 3103, 3104]) await player.activate(cell);
  await other.shows(3104, '\\d');
  await expect.poll(() => storedLength(player)).toBeLessThan(1000);
  await player.activate(3106);
  await other.shows(3106, '\\d');
  const { current } = JSON.parse(await other.backUp());
  expect([current.checkpoint, current.save.length > 100_000]).toEqual([undefined, true]);
});

test('a checkpoint that nothing names is cleared away, and a game whose own is gone is set aside', async ({
  player,
  page,
}) => {
  await resumeLong(player, 100);
  await expect.poll(() => storedLength(player)).toBeLessThan(1000);
  await page.clock.setFixedTime(Date.now() + 600_000);
  await player.setComfort('Numbers flag their mines', true);
  await player.activate(3102);
  const versions = async () => (await player.recorded('checkpoints')).map(({ start }) => start[0]);
  await expect.poll(versions).toEqual(['2']);
  await expect.poll(() => storedLength(player)).toBeLessThan(1000);

  await page.goto(`${player.site}icon.svg`);
  await page.evaluate(() => void indexedDB.deleteDatabase('minesweeper:history'));
  await player.open();
  await expect(player.notice).toContainText('set aside');
});

test('without a database, a long game is stored whole', async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await player.open({ settings: { level: { width: 1000, height: 1000, mines: 200_000 } } });
  await player.activate(500_500);
  await player.reload();
  await player.shows(500_500, 'empty');
});
