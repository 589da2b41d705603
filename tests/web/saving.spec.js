import { drawn, SMALL, snapshotOf } from './boards.js';
import { expect, test } from './player.js';

const storedNames = (page) => page.evaluate(() => Object.keys(localStorage));

test('the game and its clock come back after a reload, and in a new tab after a crash', async ({
  player,
  page,
  context,
}) => {
  await player.open({ stored: { 'game:earlier': { ...snapshotOf(drawn(SMALL, 0)), clockMs: 65_000 } } });
  await player.click(2, 'right');
  await player.reload();
  await player.shows(2, 'flagged');
  await player.click(17, 'right');
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  const again = await player.newTab();
  await again.shows(17, 'flagged');
  expect(Number(await again.page.locator('#clock').textContent())).toBeGreaterThanOrEqual(65);
  expect((await storedNames(again.page)).filter((name) => name.includes('game:'))).toHaveLength(1);
});

test('a game saved before its first click keeps its flags, and still gets its mines', async ({ player }) => {
  await player.open();
  await player.click(0, 'right');
  await player.reload();
  await player.shows(0, 'flagged');
  await player.click(40);
  expect(await player.mines()).toHaveLength(10);
});

test('pausing, or hiding the tab, covers the board and stops the clock', async ({ player, page }) => {
  await player.stopClock();
  await player.open({ game: drawn(SMALL, 0) });
  for (const [at, pause] of [() => player.button(/^Pause/).click(), () => player.setHidden(true)].entries()) {
    await page.clock.runFor(1000);
    await pause();
    await expect(page.locator('canvas')).toBeHidden();
    await expect(page.getByRole('gridcell')).toHaveCount(0);
    await page.clock.runFor(5000);
    await player.setHidden(false);
    await player.button('Resume').click();
    await expect(page.locator('canvas')).toBeVisible();
    expect((await player.snapshot()).clockMs).toBe((at + 1) * 1000);
  }
});

test('play goes on, with a notice, where storage is refused', async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await player.open();
  await player.click(40);
  await player.shows(40, 'empty');
  await expect(page.locator('#notices')).toContainText('storage is full or blocked');
  await player.button('Progress').click();
  await expect(player.notice).toContainText('history cannot be reached');
});

test('full storage keeps the save before, and says so', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await page.evaluate(() => {
    for (let size = 2 ** 22, part = 0; size >= 1; part++) {
      try {
        localStorage.setItem(`f${part}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  for (const cell of [2, 4, 17, 3, 8, 9, 13, 14]) await player.click(cell, 'right');
  await expect(player.notice).toContainText('storage is full');
  await player.shows(14, 'flagged');
  await (await player.newTab()).shows(0, 'empty');
});

test('a save that is no JSON, a damaged record or of no version is set aside', async ({ player, page }) => {
  const sound = snapshotOf(drawn(SMALL, 0));
  const texts = [{ save: '1.AAAA' }, { version: 0 }].map((fault) => JSON.stringify({ ...sound, ...fault }));
  for (const text of ['{"version":1,"sa', ...texts]) {
    const tab = await player.newTab({ stored: { 'game:earlier': text } });
    await expect(tab.notice, text).toContainText('set aside');
    expect(await tab.page.evaluate(() => Object.values(localStorage))).toContain(text);
    await tab.page.close();
  }
  await player.open();
  await expect(player.notice).toHaveCount(0);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(texts.at(-1));
});

test('two tabs keep their own games, and each other’s settings', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const other = await player.newTab();
  await other.button('New game').click();
  await other.click(0);
  const theirs = (await other.snapshot()).save;
  await player.click(2, 'right');
  for (const [tab, setting] of [
    [player, 'Sound'],
    [other, 'Hide the clock'],
  ]) {
    await tab.button('Settings').click();
    await tab.dialog.getByLabel(setting).check();
  }
  await expect(page.locator('#clock')).toHaveText('');
  await player.reload();
  await other.reload();
  await player.shows(2, 'flagged');
  expect((await other.snapshot()).save).toBe(theirs);
  const { values } = await page.evaluate(() => JSON.parse(localStorage['minesweeper:settings']));
  expect(values).toMatchObject({ sound: true, hideClock: true });
});

test('a game of a later version is left where it is, and the player told', async ({ player, page }) => {
  const text = JSON.stringify({ ...snapshotOf(drawn(SMALL, 0)), version: 99 });
  await player.open({ stored: { 'game:later': text } });
  await expect(player.notice).toContainText('saved by a newer version');
  await player.click(40);
  expect(await page.evaluate(() => localStorage['minesweeper:game:later'])).toBe(text);
});
