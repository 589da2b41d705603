import { readFile } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';

const hasPaths = (player, count) => expect.poll(async () => (await player.rows('paths')).length).toBe(count);

/** Wanders through cell 15, which it never clicks. */
async function playByMouse(player) {
  await player.click(3);
  await player.page.clock.runFor(50);
  await player.hover(15);
  await player.page.clock.runFor(50);
  await player.click(8);
}

async function exportedCells(player, label) {
  const { buffer, name } = await player.saveAs(label);
  const { path } = readFile(buffer, name);
  return Array.from(
    { length: path.length / 3 },
    (_, at) => Math.floor(path[3 * at + 2]) * 5 + Math.floor(path[3 * at + 1]),
  );
}

test('a mouse game’s path comes through a reload into its review, its files and the backup, and not its link', async ({
  player,
  page,
  otherDevice,
}) => {
  await page.clock.install();
  await player.open({ game: drawn(SMALL, 0) });
  await playByMouse(player);
  await player.reload();
  if (await page.locator('#resume').isVisible()) await page.locator('#resume').click();
  await player.click(17);
  await hasPaths(player, 1);
  await player.fromSheet('Share');
  expect(await player.copied(/the replay/)).toHaveLength(
    `${player.site}#replay=${(await player.game()).save()}`.length,
  );
  for (const format of [/EVF/, /RAWVF/]) expect(await exportedCells(player, format)).toContain(15);
  await player.closeDialog();

  const backup = JSON.parse(await player.backUp());
  const pictures = [];
  for (const paths of [backup.paths, []]) {
    const other = await otherDevice();
    await other.restore(JSON.stringify({ ...backup, paths }));
    await other.place.getByRole('button', { name: /^Lost/ }).click();
    await expect(other.dock).toContainText('Accuracy');
    await other.settled();
    pictures.push(await other.picture());
  }
  expect(pictures[0]).not.toBe(pictures[1]);
});

test('paths are kept until the browser’s quota runs short, which is said, with a way to make room', async ({
  player,
  page,
}) => {
  async function loseByMouse() {
    await player.follow(drawn(SMALL, 0));
    await player.click(17);
    await expect(player.dock).toContainText('You hit a mine');
  }
  const use = (usage) =>
    page.evaluate((usage) => {
      navigator.storage.estimate = async () => ({ usage, quota: 1e9 });
    }, usage);
  await player.open();
  await player.putInDatabase('paths', [{ id: 'old', endedAt: 1, size: 2 ** 25 }]);
  await use(8e8);
  await loseByMouse();
  await hasPaths(player, 2);
  const { id } = await player.snapshot();
  await use(9.5e8);
  await loseByMouse();
  await expect(player.notice).toContainText('no more mouse paths are kept');
  await player.hasRecorded(2);
  await hasPaths(player, 2);
  await player.button('Delete the older half').press('Enter');
  await expect(player.notice).toHaveCount(0);
  expect(await player.rows('paths')).toMatchObject([{ id }]);
});
