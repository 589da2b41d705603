import { drawn, EXPERT, SMALL } from './boards.js';
import { ANIMATED, expect, PHONE, test } from './fixtures.js';

test.use({ ...PHONE, ...ANIMATED });

const LARGE = { level: { width: 100, height: 100, mines: 1500 } };
const moves = async (player) => (await player.snapshot()) && (await player.game()).state().moves;

test('taps and holds play to a win', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.vibrate = (ms) => sessionStorage.setItem('buzz', ms);
  });
  await player.open({ game: drawn(SMALL) });
  await player.tap(0);
  await player.hold(2);
  await player.shows(2, 'flagged');
  expect(await page.evaluate(() => [sessionStorage.buzz, String(getSelection())])).toEqual(['25', '']);
  await player.tap(1);
  await player.shows(7, '1');
  await player.win((cell) => player.tap(cell));
  expect((await player.game()).summary()).toMatchObject({ right: 1, double: 1 });
});

test('a second hold takes the flag off without opening, a tap then loses, and a finger leaves no path', async ({
  player,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.hold(17);
  await player.tap(17);
  await player.shows(17, 'flagged');
  await player.hold(17);
  await player.shows(17, 'covered,');
  await player.tap(17);
  await expect(player.dock).toContainText('You hit a mine');
  await player.hasRecorded(1);
  expect(await player.rows('paths')).toEqual([]);
});

test('a wide ring shows during a hold, and one that is cut short, moved, joined or cancelled plays nothing', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open({ game: drawn(SMALL, 0), settings: { holdMs: 1000 } });
  const [point, other] = [await player.centre(17), await player.centre(2)];
  await player.stopClock();
  await player.touch('Start', [point]);
  expect((await page.locator('.ring').boundingBox()).width).toBeGreaterThan(80);
  await page.clock.runFor(800);
  await player.touch('End', []);
  await expect(page.locator('.ring')).toBeHidden();
  for (const [type, points] of [
    ['Move', [{ x: point.x + 30, y: point.y }]],
    ['Start', [point, other]],
    ['Cancel', []],
  ]) {
    await player.touch('Start', [point]);
    await expect(page.locator('.ring')).toHaveCount(1);
    await player.touch(type, points);
    await page.clock.runFor(1100);
    if (type !== 'Cancel') await player.touch('End', []);
  }
  expect(await moves(player)).toBe(1);
});

test('flag mode shows on the board, and keeps the rules', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const plain = await player.picture();
  await player.button(/^Flag mode:/).tap();
  expect(await player.picture()).not.toBe(plain);
  await player.tap(2);
  await player.hold(2);
  await player.shows(2, 'flagged');
  await player.tap(1);
  await player.shows(7, '1');
  await player.hold(19);
  await player.shows(19, 'empty');
});

test('a pen taps like a finger, and its barrel flags', async ({ player, page, context }) => {
  await player.open({ game: drawn(SMALL, 0), settings: { holdMs: 1000 } });
  const devtools = await context.newCDPSession(page);
  for (const [cell, button] of [
    [2, 'right'],
    [7, 'left'],
  ]) {
    const at = { ...(await player.centre(cell)), button, pointerType: 'pen', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', { type, ...at });
  }
  await player.shows(2, 'flagged');
  await player.shows(7, '1');
  expect(await moves(player)).toBe(3);
});

test('Expert fits a phone whole at 21 pixels a cell, and at 20 on its side, and turning keeps the game', async ({
  player,
  page,
}) => {
  await player.open({ settings: { level: EXPERT } });
  await player.tap(100);
  await player.shows(100, 'empty');
  const { save } = await player.snapshot();
  for (const [width, height, columns, cellSize] of [
    [390, 844, '16', 21],
    [844, 390, '30', 20],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', columns);
    await player.settled();
    await expect(page.getByRole('gridcell')).toHaveCount(480);
    const box = await page.getByRole('grid').boundingBox();
    expect(box.width / columns).toBeGreaterThanOrEqual(cellSize);
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    await player.shows(100, 'empty');
  }
  expect((await player.snapshot()).save).toBe(save);
});

test('a pinch zooms about the fingers', async ({ player }) => {
  await player.open({ settings: { ...LARGE, holdMs: 1000 } });
  const before = await player.cell(4848).boundingBox();
  const { x, y } = await player.centre(4848);
  const fingers = (reach) => [
    { x: x - reach, y },
    { x: x + reach, y },
  ];
  await player.touches(['Start', fingers(40)], ['Move', fingers(50)]);
  for (const reach of [60, 70, 80]) await player.touch('Move', fingers(reach));
  await player.touch('End', []);
  expect((await player.cell(4848).boundingBox()).width / before.width).toBeCloseTo(2, 1);
  const after = await player.centre(4848);
  expect(Math.hypot(after.x - x, after.y - y)).toBeLessThan(3);
  expect(await moves(player)).toBeFalsy();
});

test('a flick keeps the board moving after the finger lifts', async ({ player, page }) => {
  await player.open({ settings: { ...LARGE, holdMs: 1000 } });
  const firstRow = async () => Number(await page.getByRole('row').first().getAttribute('aria-rowindex'));
  const before = await firstRow();
  const now = Date.now() / 1000;
  await player.touch('Start', [{ x: 200, y: 500 }], now);
  for (const step of [1, 2, 3, 4]) await player.touch('Move', [{ x: 200, y: 500 - 28 * step }], now + step * 0.016);
  await player.touch('End', [], now + 0.07);
  await expect.poll(firstRow).toBeGreaterThan(before + 10);
  expect(await moves(player)).toBeFalsy();
});
