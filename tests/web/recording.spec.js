/** A game that ends is in the history exactly once, whatever stood in its way. */

import { drawn, SMALL } from './boards.js';
import { deployAnother, hostCopy } from './hosting.js';
import { expect, test } from './player.js';

const DENSE = { level: { width: 9, height: 9, mines: 30 } };

async function loseGames(player, count) {
  for (let game = 0; game < count; game++) {
    await player.page.locator('#new-game').click();
    await player.activate(40);
    await player.lose();
  }
}

test('games finished without a network are recorded once it is back', async ({ player, context, page }) => {
  await player.open({ settings: DENSE });
  await context.setOffline(true);
  await loseGames(player, 3);
  await expect(player.notice).toContainText(/games are safe.*no connection/);
  await expect(page.locator('#notices')).not.toContainText('storage');
  await context.setOffline(false);
  await player.hasRecorded(3);
  await expect(player.notice).toHaveCount(0);
  await player.reload();
  await player.button('Progress').click();
  await expect(player.dialog).toContainText('Played3');
});

test('games finished after a deployment, with no service worker, are recorded after a reload', async ({
  player,
  page,
}, info) => {
  const folder = info.outputPath('site');
  const stop = await hostCopy(player, folder);
  await player.open({ settings: DENSE });
  deployAnother(folder);
  await loseGames(player, 3);
  await expect(player.notice).toContainText(/games are safe.*site has been updated/);
  await Promise.all([page.waitForEvent('load'), player.button('Reload').click()]);
  await player.hasRecorded(3);
  stop();
});

test('a passing quota error costs no game', async ({ player, page }) => {
  await player.open({ settings: DENSE });
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await loseGames(player, 1);
  await expect(player.notice).toContainText('storage is full');
  await page.locator('#new-game').click();
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }) && null);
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

test('a game whose tab is closed before the history has it is recorded at the next visit', async ({
  player,
  context,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  await context.setOffline(true);
  await player.lose();
  await player.page.close();
  await context.setOffline(false);
  await (await player.newTab()).hasRecorded(1);
});

test('a double click on a row’s bin deletes that game alone, and Undo brings it back', async ({ player }) => {
  await player.open({ settings: DENSE });
  await loseGames(player, 4);
  const before = await player.hasRecorded(4);
  await player.button('Progress').click();
  await player.pressTwice(player.button(/^Delete the game/).nth(1), { times: 3 });
  await expect(player.dialog).toContainText('Played3');
  await player.button('Undo').click();
  await expect(player.dialog).toContainText('Played4');
  expect(await player.recorded()).toEqual(before);
});
