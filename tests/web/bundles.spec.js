/** A large restore is kept in bundles, which must behave as games stored one by one do. */
import { readFileSync } from 'node:fs';
import { Game } from '../wasm/engine.js';
import { builtScript, expect, test } from './player.js';

const frame = JSON.parse(readFileSync(new URL('../fixtures/stored/backup-1.json', import.meta.url), 'utf8'));
const [won] = frame.games;
const games = (name, count, firstAt = 0) =>
  Array.from({ length: count }, (_, at) => ({
    ...won,
    id: `${name}${at}`,
    endedAt: 1.7e12 + (firstAt + 2 * at) * 6e4,
  }));
const backupOf = (list) => JSON.stringify({ ...frame, games: list });
const idsOf = (list) => list.map(({ id }) => id).sort();

async function restore(player, list, played) {
  await player.choose('backup.json', backupOf(list));
  await expect(player.dialog).toContainText(`Played${played}Won`);
}

async function backedUp(player) {
  const { buffer } = await player.download(() => player.button('Back up').press('Enter'));
  return idsOf(JSON.parse(buffer).games);
}

test('backups that overlap, in games and in time, give each game once and the latest first', async ({ player }) => {
  const [first, second] = [games('a', 400), games('b', 200, 401)];
  await player.open({ address: '#progress' });
  await restore(player, first, 400);
  await restore(player, [...first.slice(100), ...second], 600);
  expect([(await player.recorded('bundles')).length, await player.recorded()]).toEqual([3, []]);
  expect(await backedUp(player)).toEqual(idsOf([...first, ...second]));
  for (const [row, id] of ['b199', 'a399', 'b198'].entries()) {
    await player.page.evaluate(() => location.assign('#progress'));
    await player.dialog.getByRole('button', { name: /^Won/ }).nth(row).press('Enter');
    await expect(player.page).toHaveURL(new RegExp(`#review=${id}$`));
    await expect(player.dock).toContainText('Accuracy');
  }
  await player.reload();
  await expect(player.dock).toContainText('Accuracy');
});

test('a bundled game can be deleted and brought back, and a game played later is counted after it', async ({
  player,
}) => {
  const list = games('a', 200);
  const begun = Game.load(won.save).rewound(1);
  await player.open({ game: begun, address: '#progress' });
  await restore(player, list, 200);
  await player
    .button(/^Delete the game/)
    .first()
    .press('Enter');
  await expect(player.dialog).toContainText('Played199Won');
  expect(await backedUp(player)).toEqual(idsOf(list.slice(0, -1)));
  await player.button('Undo').press('Enter');
  await expect(player.dialog).toContainText('Played200Won');
  await player.closeDialog();
  await player.lose();
  await player.button('Progress').press('Enter');
  await expect(player.dialog).toContainText(/Played201Won200.*Streak0Best streak200/);
});

test('a damaged bundle leaves the others readable, and restoring again brings its games back', async ({ player }) => {
  const list = games('a', 400);
  await player.open({ address: '#progress' });
  await restore(player, list, 400);
  const bundle = (await player.recorded('bundles')).at(-1);
  await player.putInDatabase('bundles', [{ ...bundle, json: bundle.json.slice(0, -9) }]);
  expect(await backedUp(player)).toEqual(idsOf(list.slice(0, 200)));
  await expect(player.dialog).toContainText('damaged');
  await player.choose('backup.json', backupOf(list));
  await expect(player.dialog).toContainText('and 200 games. 200 games were already here');
  expect(await backedUp(player)).toEqual(idsOf(list));
  await player.page.evaluate(() => location.assign('#review=a399'));
  await expect(player.dock).toContainText('Accuracy');
});

test('a restore shows how far it has come and needs no worker, and a damaged game among those that the worker takes is still found', async ({
  player,
  context,
}) => {
  const list = games('a', 3200);
  await player.open({ address: '#progress' });
  await player.choose('backup.json', backupOf(list.with(3100, { ...list[3100], save: won.save.slice(0, -3) })));
  await expect(player.notice).toContainText('Game 3101 of that backup is damaged');
  await context.route(builtScript('worker'), (route) => route.abort());
  await player.reload();
  await player.page.evaluate(() => {
    window.shares = [];
    const note = ([{ target }]) => window.shares.push(target.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['value'] });
  });
  await restore(player, list, 3200);
  const shares = await player.page.evaluate(() => window.shares);
  expect([shares.at(-1) > 0.8, shares]).toEqual([true, shares.toSorted((a, b) => a - b)]);
});

test('a restore stays in sight until it ends, and its report goes with the next or with the games', async ({
  player,
  page,
}) => {
  await player.open({ address: '#progress' });
  await page.evaluate(() => {
    const { text } = Blob.prototype;
    const held = new Promise((resolve) => addEventListener('release', resolve));
    Blob.prototype.text = function () {
      return held.then(() => text.call(this));
    };
  });
  await player.choose('backup.json', backupOf(games('a', 2)));
  await expect(player.notice).toContainText('Checking the backup');
  await expect(player.notice.getByRole('button')).toHaveCount(0);
  await player.closeDialog();
  await expect(player.notice.getByRole('progressbar')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(player.notice).toContainText('and 2 games');
  await player.button('Progress').press('Enter');
  await restore(player, games('a', 3), 3);
  await expect(page.locator('.notice')).toHaveText([/and 1 game\. 2 games were already here/]);
  await player.button('Delete all').press('Enter');
  await player.button('Delete').press('Enter');
  await expect(page.locator('.notice')).toHaveCount(0);
});
