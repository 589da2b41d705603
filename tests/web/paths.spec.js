import { readFile } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './player.js';

const hasPaths = (player, count) => expect.poll(async () => (await player.recorded('paths')).length).toBe(count);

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
  expect(await player.dialog.getByRole('textbox').nth(1).inputValue()).toHaveLength(
    `${player.site}#replay=${(await player.game()).save()}`.length,
  );
  for (const format of [/EVF/, /RAWVF/]) expect(await exportedCells(player, format)).toContain(15);
  await player.closeDialog();

  const backup = JSON.parse(await player.backUp());
  const pictures = [];
  for (const paths of [backup.paths, []]) {
    const other = await otherDevice();
    await other.restore(JSON.stringify({ ...backup, paths }));
    await other.dialog.getByRole('button', { name: /^Lost/ }).click();
    await expect(other.dock).toContainText('Accuracy');
    await other.settled();
    pictures.push(await other.picture());
  }
  expect(pictures[0]).not.toBe(pictures[1]);
});

test('past the budget the oldest paths go, but not a record’s', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.click(3);
  await player.win();
  await hasPaths(player, 1);
  const [{ id, endedAt }] = await player.recorded('paths');
  // Only the keys are weighed, so these need no points.
  await page.evaluate(async (after) => {
    const request = indexedDB.open('minesweeper:history');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const store = request.result.transaction('paths', 'readwrite').objectStore('paths');
    for (const n of [1, 2, 3, 4]) store.put({ id: `big ${n}`, endedAt: after + n, size: 2 ** 22 });
    request.result.close();
  }, endedAt);
  await player.fromSheet('Retry this board');
  await player.shows(3, 'covered');
  await player.click(0);
  await player.click(17);
  const kept = async () => (await player.recorded('paths')).map((path) => path.id);
  await expect.poll(kept).toEqual([id, 'big 2', 'big 3', 'big 4', (await player.snapshot()).id]);
});
