import { drawn } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { holdBack, SCRIPTS } from './hindrances.js';
import { marked } from './player.js';

/** Cells 3, 4 and 5 show 1, 2 and 1 under three covered cells. */
const start = () => drawn('*.* ... ... *.*', 3, 4, 5, 6, 7, 8);

const cellsMarked = (page, mark) => marked(page, mark).evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));

/** The supposed mines and safe cells, and the numbers that they meet and break. */
const shows = (page, ...expected) =>
  expect
    .poll(() =>
      Promise.all(
        ['supposedly a mine', 'supposedly safe', 'met by the pencil marks', 'broken by the pencil marks'].map((mark) =>
          cellsMarked(page, mark),
        ),
      ),
    )
    .toEqual(expected);

test('by keys, marks are read out with what they do to the numbers, and one key clears them', async ({
  player,
  page,
}) => {
  await player.open({ game: start() });
  await page.keyboard.press('Control+Home');
  for (const key of ['ArrowRight', 'q']) await page.keyboard.press(key);
  await expect(player.live).toHaveText(
    'Supposed a mine. The 1 at row 2, column 1 is met. The 1 at row 2, column 3 is met.',
  );
  for (const key of ['Home', 'w', 'End', 'w']) await page.keyboard.press(key);
  await expect(player.live).toContainText('Supposed safe. The 2 at row 2, column 2 is broken.');
  await shows(page, [1], [0, 2], [3, 5], [4]);
  await page.keyboard.press('w');
  await shows(page, [1], [0], [3, 5], []);
  await page.keyboard.press('e');
  await shows(page, [], [], [], []);
  expect(await player.moves()).toBe(6);
});

test('marks last through a reload, a second tab and a backup, go with their cell, and are no help', async ({
  player,
  page,
}) => {
  await player.open({ game: start() });
  const other = await player.newTab();
  await player.menu(/^Pencil marks/);
  for (const cell of [0, 1]) await player.click(cell);
  await shows(other.page, [0, 1], [], [4, 5], [3]);
  await player.reload();
  await shows(page, [0, 1], [], [4, 5], [3]);
  expect(JSON.parse(await player.backUp()).unfinished).toMatchObject([{ pencil: { mines: [0, 1], safe: [] } }]);
  await player.click(1);
  await player.shows(1, '2');
  await shows(page, [0], [], [3], []);
  await player.win();
  expect(await player.hasRecorded(1)).toMatchObject([{ origin: 'dealt', assisted: false }]);
});

test('a press straight after choosing the pencil marks a cell, however slow the network is', async ({
  player,
  page,
  context,
}) => {
  await player.open({ game: start() });
  await player.button('More').click();
  await player.button(/^Pencil marks/).waitFor();
  await holdBack(context, SCRIPTS);
  await player.button(/^Pencil marks/).click();
  await player.click(0);
  await shows(page, [0], [], [3], []);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('while the pencil is held no tap or hold plays, and clearing the marks puts it down', async ({
    player,
    page,
  }) => {
    await player.open({ game: start() });
    await player.menu(/^Pencil marks/);
    await player.tap(0);
    await player.settled();
    await player.button('Safe?').tap();
    await player.hold(2);
    await player.tap(4);
    await expect(player.live).toContainText('only covered cells');
    await shows(page, [0], [2], [3], []);
    expect(await player.moves()).toBe(6);
    await player.button('Clear all pencil marks').tap();
    await shows(page, [], [], [], []);
    await player.tap(1);
    await player.shows(1, '2');
  });
});

test('a group has its count, overlaps another, follows the moves, and is kept like any mark', async ({
  player,
  page,
  otherDevice,
}) => {
  await player.open({ game: start() });
  await player.menu(/^Pencil marks/);
  const box = await player.button('Group').boundingBox();
  await player.button('Group').click();
  await expect.poll(() => player.button('Group').boundingBox()).toEqual(box);
  for (const cell of [0, 1, 2]) await player.click(cell);
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  for (const cell of [1, 9]) {
    await player.hover(cell);
    await page.keyboard.press('g');
  }
  await page.getByLabel('Mines in this group').selectOption('at most 1');
  await player.reload();
  const friend = await otherDevice();
  await friend.restore(await player.backUp());
  await friend.button('Resume game').click();
  for (const one of [player, friend])
    await one.shows(1, String.raw`covered, in group a \(2 mines\), in group b \(at most 1\)`);
  await player.click(0, 'right');
  await player.click(1);
  await player.shows(2, String.raw`covered, in group a \(1 mine\)`);
  await player.shows(1, '2, row');
  await player.button('Clear all pencil marks').click();
  await expect(page.locator('.diagram .tag')).toHaveCount(0);
  await player.button('Undo').press('Enter');
  await player.button('Group').press('Enter');
  await player.button('Clear all pencil marks').press('Enter');
  await player.shows(9, 'covered, row');
  await player.shows(2, 'covered, in group a');
  expect((await player.snapshot()).provenance.assisted).toBe(false);
});
