import { readFileSync } from 'node:fs';
import { drawn, SMALL, snapshotOf } from './boards.js';
import { expect, Player, test } from './player.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/stored/${name}`, import.meta.url), 'utf8');
const timed = (clockMs, story) => ({ 'game:earlier': { ...snapshotOf(drawn(SMALL, 0), story), clockMs } });

/** Finishes a game in a tab of its own, in no time, and waits until it is in the history. */
async function finish(player, stored, wins) {
  await player.stopClock();
  const tab = await player.newTab({ stored });
  await (wins ? tab.win() : tab.lose());
  await player.page.clock.resume();
  await filed(tab);
  return tab;
}
const filed = (tab) => expect.poll(async () => (await tab.snapshot()).story.end?.filed).toBe(true);

test('games are counted, a new best is celebrated, and aided games set no record', async ({ player }) => {
  await expect((await finish(player, timed(90_000), true)).dock).toContainText('Your first win');
  await expect((await finish(player, timed(30_000), true)).dock).toContainText('New best time');
  await expect((await finish(player, timed(0, { assisted: true }), true)).dock).not.toContainText('New best');
  await expect((await finish(player, timed(0, { origin: 'retried' }), true)).dock).not.toContainText('New best');
  const last = await finish(player, timed(0), false);
  await last.reload();
  await last.button('Progress').click();
  await expect(last.dialog).toContainText(/Played3Won2Win rate67%Best time30\.00\ssStreak0Best streak2/);
  await expect(last.dialog).toContainText('2 games are listed but not counted');
  await expect(last.dialog.getByRole('img', { name: /Time went from/ })).toBeVisible();
  await last.dialog.getByRole('button', { name: /^Lost/ }).click();
  await expect(last.dock).toContainText('Accuracy');
});

test('two tabs that finish at once lose neither game', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const other = await player.newTab();
  await other.page.evaluate((save) => location.assign(`#board=${save}`), drawn(SMALL, 0).save());
  await expect.poll(async () => (await other.snapshot()).story.origin).toBe('shared');
  await Promise.all([player.click(17), other.click(17)]);
  await Promise.all([filed(player), filed(other)]);
  await player.button('Progress').click();
  await expect(player.dialog.getByRole('button', { name: /^Lost/ })).toHaveCount(2);
});

test('a backup moves everything to another browser, and merges without duplicates', async ({ player, browser }) => {
  await finish(player, timed(30_000), true);
  await player.open({ game: drawn(SMALL, 0), settings: { theme: 'classic' } });
  await player.button('Progress').click();
  const backup = await player.download(() => player.button('Back up').click());
  const csv = await player.download(() => player.button('Export CSV').click());
  expect(String(csv.buffer).split('\r\n')[1]).toMatch(/Z,5,4,3,random,any,false,won,30\b/);

  const elsewhere = new Player(await (await browser.newContext()).newPage(), player.site);
  const there = await finish(elsewhere, timed(0), false);
  await there.button('Progress').click();
  await there.choose(backup.name, backup.buffer);
  await expect(there.dialog).toContainText('Played2Won1');
  await expect(there.page.locator('html')).toHaveAttribute('data-theme', 'classic');
  await there.choose(backup.name, backup.buffer);
  await expect(there.notice).toContainText('settings. 1 game was already here');
  await there.button('Resume game').last().click();
  expect((await there.game()).state().status).toBe('playing');
  await there.page.context().close();
});

test('a backup of version 1 is restored whole, and with one damaged game not at all', async ({ player, page }) => {
  const backup = JSON.parse(fixture('backup-1.json'));
  backup.games[1].save = backup.games[1].save.slice(0, -3);
  await player.open();
  await player.button('Progress').click();
  await player.choose('backup.json', JSON.stringify(backup));
  await expect(player.notice).toContainText('Game 2 of that backup is damaged');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await player.reload();
  await expect(player.dialog).toContainText('No finished games yet');
  await player.choose('backup.json', fixture('backup-1.json'));
  await expect(player.dialog).toContainText('Played2Won1Win rate50%');
});

test('damaged entries and totals leave the rest readable, and deleting everything asks first', async ({ player }) => {
  const tab = await finish(player, timed(30_000), true);
  const group = '5x4x3:random:any:open';
  await tab.putInDatabase('games', [{ id: 'bad', group, endedAt: 5, won: 'perhaps' }, { id: 'worse' }]);
  await tab.putInDatabase('totals', [{ group, best: 7 }]);
  await tab.button('Progress').click();
  await expect(tab.dialog).toContainText(/Played1Won1.*1 damaged entry/);
  await tab.button('Delete all').click();
  await tab.button('Cancel').click();
  await expect(tab.dialog).toContainText('Played1');
  await tab.button('Delete all').click();
  await tab.button('Delete').click();
  await expect(tab.dialog).toContainText('No finished games yet');
});

test('when the history is full, earlier games stay, and the game is filed once there is room', async ({
  player,
  page,
}) => {
  await finish(player, timed(30_000), true);
  await player.open({ game: drawn(SMALL, 0) });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await player.click(17);
  await expect(player.notice).toContainText(/games are safe.*storage is full/);
  await player.button('Progress').click();
  await expect(player.dialog.getByRole('button', { name: /^(Won|Lost)/ })).toHaveCount(1);
  await player.reload();
  await filed(player);
  await expect(player.dialog).toContainText('Played2Won1');
});

test.describe('what version 1 stored still opens:', () => {
  test('the game and the settings', async ({ player, page }) => {
    await player.open({ stored: { 'game:earlier': fixture('game-1.json'), settings: fixture('settings-1.json') } });
    expect(await player.snapshot()).toMatchObject({ story: { assisted: true }, clockMs: 12_345 });
    await player.button('Resume').click();
    await player.shows(40, 'empty');
    await expect(page.getByRole('gridcell', { name: /^flagged/ })).toHaveCount(1);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'classic');
    await player.button('Settings').click();
    await expect(player.dialog.getByLabel('Hold delay')).toHaveValue('250');
  });

  async function storeHistory({ page, site }, { name, version, stores }) {
    await page.goto(`${site}icon.svg`);
    await page.evaluate(
      ([name, version, stores]) =>
        new Promise((resolve) => {
          const request = indexedDB.open(name, version);
          request.onupgradeneeded = () => {
            for (const [store, { keyPath, indexes, values }] of Object.entries(stores)) {
              const made = request.result.createObjectStore(store, { keyPath });
              for (const index of Object.entries(indexes)) made.createIndex(...index);
              for (const value of values) made.put(value);
            }
          };
          request.onsuccess = () => resolve(request.result.close());
        }),
      [name, version, stores],
    );
  }

  test('the history, in which a daily moves from among the no-guess games to the dailies', async ({ player }) => {
    const history = JSON.parse(fixture('history-1.json'));
    const { games, totals } = history.stores;
    games.values.push({ ...games.values.find(({ won }) => won), id: 'daily', origin: 'daily', day: '2026-03-02' });
    totals.values[0].kept++;
    await storeHistory(player, history);
    await player.open();
    await player.button('Progress').click();
    await expect(player.dialog).toContainText(/Beginner \(2\).*Played2Won1Win rate50%/);
    await player.button('Dailies').click();
    await expect(player.dialog).toContainText(/Played1Cleared1.*Best streak1.*daily of Mar 2/);
    await player.dialog.getByRole('button', { name: /^Won/ }).click();
    await expect(player.dock).toContainText('Accuracy');
  });

  for (const version of [1, 2, 3, 4]) {
    test(`the records of the history’s version ${version}, whose wins are stored anew`, async ({ player }) => {
      const history = JSON.parse(fixture(`history-${version}.json`));
      await storeHistory(player, history);
      await player.open({ address: '#progress' });
      await player.button('Records and all games').click();
      await expect(player.dialog.getByRole('button', { name: /^(Won|Lost)/ }).first()).toBeVisible();
      const listed = await player.dialog.getByRole('button', { name: /^Won/ }).count();
      const after = await player.hasRecorded(history.stores.games.values.length);
      expect(after.filter((game) => game.won && game.version === 4).length).toBeGreaterThanOrEqual(listed);
    });
  }

  test('links', async ({ player }) => {
    const { board, replay, daily } = JSON.parse(fixture('links-1.json'));
    for (const { fragment, mines } of [board, daily]) {
      await player.open({ address: fragment });
      await expect.poll(() => player.mines().catch(() => null)).toEqual(mines);
    }
    await player.open({ address: replay.fragment });
    await player.watch();
    await expect(player.dock).toContainText(`Won in ${replay.time}`);
  });
});

test('an app on iOS backs up through the share sheet, with a second tap if the first has worn off', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    const refusals = ['AbortError', 'NotAllowedError'];
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files }) => files.length === 1,
      async share({ files: [file] }) {
        if (refusals.length > 0) throw new DOMException('', refusals.shift());
        window.shared.push(JSON.parse(await file.text()).format);
      },
    });
  });
  page.on('download', () => page.evaluate(() => window.shared.push('download')));
  await player.open({ address: '#progress' });
  await player.button('Back up').press('Enter');
  await player.button('Back up').press('Enter');
  await player.button('Save').press('Enter');
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['minesweeper-backup']);
});
