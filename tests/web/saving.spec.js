/** The game in play outlasts a reload, a killed browser, and storage that is full, cleared or refused. */
import { drawn, EXPERT, inJournal, SMALL, savedGame } from './boards.js';
import { expect, test } from './fixtures.js';
import { forward, solveExercise } from './learning.js';

test('the game and its clock come back after a reload, and in a new tab after a crash', async ({
  player,
  page,
  context,
}) => {
  await player.open({ game: drawn(SMALL, 0), facts: { clockMs: 65_000 } });
  await player.click(2, 'right');
  await player.reload();
  await player.shows(2, 'flagged');
  await player.click(17, 'right');
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  const again = await player.newTab();
  await again.shows(17, 'flagged');
  expect(Number(await again.page.locator('#clock').textContent())).toBeGreaterThanOrEqual(65);
  expect(await again.rows()).toHaveLength(1);
});

test('a killed browser loses no move, help or ending, and no game that was restored', async ({ device }) => {
  async function restart() {
    await player.stored();
    await device.kill();
    player = await (await device.start()).open();
  }
  let player = await (await device.start()).open({ settings: { level: EXPERT } });
  await player.click(255);
  const save = await player.playSafely(100);
  await player.menu(/Show odds/);
  await expect(player.page.getByRole('gridcell', { name: 'risk' }).first()).toBeAttached();
  await restart();
  expect(await player.snapshot()).toMatchObject({ save, provenance: { assisted: true } });

  await player.win();
  const backup = JSON.parse(await player.backUp());
  const unfinished = Array.from({ length: 20 }, () => savedGame(drawn(SMALL, 0), { isLeft: true }));
  await player.restore(JSON.stringify({ ...backup, unfinished: unfinished.map((game) => ({ ...game, version: 1 })) }));
  await restart();
  expect([await player.moves(), await player.recorded()]).toMatchObject([0, [{ won: true, assisted: true }]]);
  await expect(await player.unfinished()).toHaveCount(20);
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
  await expect(player.place).toContainText('history cannot be reached');
});

/** What another app on the same origin may do to localStorage. */
const NEIGHBOURS = {
  fills() {
    for (let size = 2 ** 22, part = 0; size >= 1; part++) {
      try {
        localStorage.setItem(`f${part}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  clears: () => localStorage.clear(),
};

for (const [does, neighbour] of Object.entries(NEIGHBOURS)) {
  test(`another app that ${does} localStorage costs no move, waiting game or lesson`, async ({ player, page }) => {
    await player.open({ game: drawn(SMALL, 0), settings: { hasPlayed: true } });
    await page.evaluate(neighbour);
    await player.follow(drawn('*. .. .. .*', 2));
    await player.click(0, 'right');
    await page.evaluate(() => location.assign('#drill=single'));
    await solveExercise(player);
    await forward(player);
    await expect.poll(() => player.rows('notes')).toContainEqual(expect.objectContaining({ at: 1, score: 1 }));
    await page.evaluate(neighbour);
    await expect(player.notice).toHaveCount(0);
    const next = await player.newTab();
    await next.shows(0, 'flagged');
    await expect(await next.unfinished()).toHaveCount(2);
  });
}

test('an entry of the journal that is no JSON, or of no version, is set aside', async ({ player, page }) => {
  const [[name, sound]] = Object.entries(inJournal(savedGame(drawn(SMALL, 0))));
  const texts = ['{"version":1,"sa', JSON.stringify({ ...sound, version: 0 })];
  for (const text of texts) {
    const tab = await player.newTab({ stored: { [name]: text } });
    await expect(tab.notice, text).toContainText('set aside');
    expect(await tab.page.evaluate(() => Object.values(localStorage))).toContain(text);
    await tab.page.close();
  }
  await player.open();
  await expect(player.notice).toHaveCount(0);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(texts.at(-1));
});

test('a stored game whose save is damaged is set aside, and a backup mends it', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.button(/^Pause/).click();
  const backup = await player.backUp();
  const [row] = await player.rows();
  await player.page.goto(`${player.site}icon.svg`);
  await player.putInDatabase('games', [{ ...row, save: row.save.slice(0, -3) }]);
  await player.open();
  await expect(player.notice).toContainText('set aside');
  await player.restore(backup);
  await player.button('Resume game').click();
  expect((await player.snapshot()).save).toBe(row.save);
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
  const text = JSON.stringify({ ...savedGame(drawn(SMALL, 0)), version: 99 });
  await player.open({ stored: { 'journal:game:later': text } });
  await expect(player.notice).toContainText('saved by a newer version');
  await player.click(40);
  expect(await page.evaluate(() => localStorage['minesweeper:journal:game:later'])).toBe(text);
});
