/** A game that ends is in the history exactly once, whatever stood in its way. */

import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';

const DENSE = { level: { width: 9, height: 9, mines: 30 } };

async function loseGames(player, count) {
  for (let game = 0; game < count; game++) {
    await player.page.locator('#new-game').click();
    await player.activate(40);
    await player.lose();
  }
}

test('games finished without a network are recorded at once', async ({ player, context }) => {
  await player.open({ settings: DENSE });
  await context.setOffline(true);
  await loseGames(player, 3);
  await player.hasRecorded(3);
});

/** Runs in the page. Until `window.isFull` is false, the database takes nothing. */
function fillDatabase() {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
    return put.apply(this, args);
  };
}

test('a passing quota error costs no game', async ({ player, page }) => {
  await player.open({ settings: DENSE });
  await page.evaluate(fillDatabase);
  await loseGames(player, 1);
  await expect(player.notice).toContainText(/games are safe.*storage is full/);
  await page.locator('#new-game').click();
  await page.evaluate(() => Object.assign(window, { isFull: false }) && null);
  await player.hasRecorded(1);
  await expect(player.notice).toHaveCount(0);
});

test('a connection that closed without a word is opened again', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...args) {
      window.connections.add(this);
      return transaction.apply(this, args);
    };
  });
  await player.open({ settings: DENSE });
  for (const count of [1, 2, 3]) {
    await loseGames(player, 1);
    await player.hasRecorded(count);
    await page.evaluate(() => [...window.connections].map((connection) => connection.close()));
  }
  await expect(player.notice).toHaveCount(0);
});

test('while the database fails, games wait through a closed tab, and Progress opens and backs them up', async ({
  player,
  page,
  otherDevice,
}) => {
  await page.addInitScript(fillDatabase);
  await player.open({ game: drawn(SMALL, 0) });
  await player.lose();
  await page.keyboard.press('3');
  await player.activate(40);
  const save = await player.playSafely(1);
  await player.reload();
  expect((await player.snapshot()).save).toBe(save);
  const elsewhere = await otherDevice();
  await elsewhere.restore(await player.backUp());
  await expect(elsewhere.notice).toContainText(/added 1 game\. 1 of its games is unfinished/);
  await page.close();
  const next = await player.newTab();
  await next.hasRecorded(1);
  expect((await next.snapshot()).save).toBe(save);
});

test('a double click on a row’s bin deletes that game alone, and Undo brings it back', async ({ player }) => {
  await player.open({ settings: DENSE });
  await loseGames(player, 4);
  const before = await player.hasRecorded(4);
  await player.button('Progress').click();
  await player.pressTwice(player.button(/^Delete the game/).nth(1), { times: 3 });
  await player.listsFigures('Played3');
  await expect(player.notice).toContainText('1 game was deleted');
  await player.button('Undo').click();
  await player.listsFigures('Played4');
  expect(await player.recorded()).toEqual(before);
});
