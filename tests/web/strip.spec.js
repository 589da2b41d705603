/** Results, hints and notices use the strip, and the cells that they speak of stay in sight. */
import { Game } from '../wasm/engine.js';
import { drawn, EXPERT, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { holdBack, holdWorker, SCRIPTS } from './hindrances.js';
import { marked } from './player.js';

const UPRIGHT = PHONE.viewport;
const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width };

function expertGame() {
  const game = new Game({ ...EXPERT, seed: 'strip' });
  game.reveal(3, 3);
  return game;
}

/** Of Expert's size, and open but for these rows at its top left. */
function cornerGame(...rows) {
  const drawing = Array.from({ length: 16 }, (_, row) => (rows[row] ?? '').padEnd(30, '.'));
  return drawn(drawing.join(' '), 479);
}

const comesIntoSight = (player, cell) => expect.poll(() => player.isInSight(cell), { intervals: [50] }).toBe(true);

async function turn(page, viewport) {
  await page.setViewportSize(viewport);
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', viewport === UPRIGHT ? '16' : '30');
}

test('a closed result opens again, and figures that were asked for stay', async ({ player, page }) => {
  const figures = player.dock.locator('.words').getByText(/3BV\/s .+ · Efficiency \d+%/);
  await player.open({ game: drawn(SMALL, 0) });
  await player.win();
  await player.closePanel();
  await expect(player.dock).toBeHidden();
  await player.button('Show the result').click();
  await expect(player.dock.getByRole('heading')).toHaveText('You won!');
  await expect(page.locator('#reopen')).toBeHidden();
  await expect(figures).toBeHidden();
  await player.openSheet();
  await expect(player.sheet.locator('.figures')).toHaveText(/^Time[\d.]+\ssBest time[\d.]+\ssSpeed[\d.]+\/s$/);
  expect(await player.sheet.innerText()).not.toMatch(/ZiNi|STNB/);
  await player.sheet.getByText('More figures').click();
  await expect(player.sheet.getByText('The fewest clicks that clear this board')).toBeVisible();
  await expect(player.sheet.getByRole('switch'), 'looking changes no setting').not.toBeChecked();
  await player.sheet.getByRole('switch').check();
  await page.keyboard.press('Escape');
  await expect(player.sheet).toBeHidden();
  await expect(figures).toBeVisible();
  await player.reload();
  await player.fromSheet('Retry this board');
  await player.activate(0);
  await player.lose();
  await expect(figures).toBeVisible();
  await player.closePanel();
  await player.button('New game').click();
  await expect(page.locator('#reopen')).toBeHidden();
});

test('a chosen cell size reaches another tab, outlasts a reload and is in the backup', async ({ player }) => {
  await player.open();
  const other = await player.newTab();
  expect(await other.cellSize()).toBeGreaterThan(24);
  await player.button('Settings').click();
  await player.dialog.getByLabel('Cell size').selectOption('24');
  for (const tab of [player, other]) await expect.poll(() => tab.cellSize()).toBe(24);
  await player.reload();
  await expect.poll(() => player.cellSize()).toBe(24);
  expect(JSON.parse(await player.backUp()).settings.values.cellSize).toBe(24);
});

test('a loss while zoomed in shows the exploded mine', async ({ player, page }) => {
  await player.open({ game: expertGame() });
  const mine = (await player.mines()).at(-1);
  for (const key of ['+', '+', 'Control+End']) await page.keyboard.press(key);
  const zoomed = await player.cellSize();
  // Half of it is past the foot of the view.
  const { y } = await player.centre(mine);
  const view = await page.locator('canvas').boundingBox();
  await page.mouse.move(view.width / 2, view.y + 100);
  await page.mouse.wheel(0, y - view.y - view.height);
  await expect.poll(() => player.isInSight(mine)).toBe(false);
  await player.activate(mine);
  await expect(player.dock).toContainText('Show me');
  await comesIntoSight(player, mine);
  expect(await player.cellSize()).toBe(zoomed);
});

test('after a reload, Hint by mouse shows no keyboard ring', async ({ player, page }) => {
  const ring = () => player.cell(12).evaluate((cell) => getComputedStyle(cell).outlineStyle);
  await player.open({ game: drawn(SMALL, 0) });
  await player.reload();
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await expect(player.cell(12)).toBeFocused();
  expect(await ring()).toBe('none');
  await page.keyboard.press('r');
  expect(await ring()).toBe('solid');
});

test('in a frame, the wheel scrolls the page unless the board has somewhere to go', async ({ page, site }) => {
  const host = `${site}host.html`;
  const body = `<!doctype html><iframe src="${site}" width="900" height="700"></iframe><p style="height: 3000px">`;
  await page.route(host, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(host);
  const frame = page.frameLocator('iframe');
  const middle = frame.locator('[data-cell="40"]');
  await middle.click({ button: 'right' });
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  for (const key of ['+', '+']) await page.keyboard.press(key);
  const { y } = await middle.boundingBox();
  await page.mouse.wheel(0, 40);
  await expect.poll(async () => (await middle.boundingBox()).y).toBe(y - 40);
  expect(await page.evaluate(() => scrollY)).toBe(40);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a hint keeps Next in its place, and names its places anew when the phone turns', async ({ player, page }) => {
    const words = page.locator('#page-words');
    await player.open({ game: cornerGame('.*.*') });
    await player.button('Hint').tap();
    await expect(words).toContainText('safe move at the top right');
    await turn(page, SIDEWAYS);
    await expect(words).toContainText('safe move at the top left');
    await turn(page, UPRIGHT);
    await player.settled();
    const forward = page.locator('#page-forward');
    const boxes = [];
    for (let isLast = false; !isLast; ) {
      isLast = (await forward.innerText()) === 'Done';
      boxes.push(await forward.boundingBox());
      await page.keyboard.press('h');
    }
    expect(boxes.length).toBeGreaterThan(2);
    expect(boxes).toEqual(boxes.map(() => boxes[0]));

    await page.evaluate((save) => location.assign(`#board=${save}`), cornerGame('*.*', '..*', '***').save());
    await expect(player.dock).toBeHidden();
    await player.button('Hint').tap();
    await player.pageTo('The best guess');
    const cell = Number(await marked(page, 'suggested').getAttribute('data-cell'));
    const [x, y] = [cell % 30, Math.floor(cell / 30)];
    await expect(words).toContainText(`row ${x + 1}, column ${16 - y},`);
    await turn(page, SIDEWAYS);
    await expect(words).toContainText(`row ${y + 1}, column ${x + 1},`);
  });

  test('turning keeps the zoom', async ({ player, page }) => {
    await player.open({ game: expertGame() });
    const fitted = await player.cellSize();
    for (const key of ['+', '+']) await page.keyboard.press(key);
    await player.settled();
    const zoomed = await player.cellSize();
    expect(zoomed).toBeGreaterThan(fitted * 1.5);
    for (const viewport of [SIDEWAYS, UPRIGHT]) {
      await turn(page, viewport);
      await player.settled();
      expect(await player.cellSize()).toBeCloseTo(zoomed, 1);
    }
  });

  for (const viewport of [
    { width: 360, height: 640 },
    { width: 390, height: 664 },
  ]) {
    test(`at ${viewport.width}×${viewport.height}, Expert’s loss and its review can be read`, async ({
      player,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await player.open({ game: expertGame() });
      // In the last column, which a turned board has at its foot.
      const mine = (await player.mines()).find((cell) => cell % 30 === 29);
      await player.activate(mine);
      await expect(player.dock).toContainText('Show me');
      await comesIntoSight(player, mine);
      expect(await player.cellSize()).toBeGreaterThanOrEqual(16);
      await player.settled();
      await player.review();
      await expect(page.locator('#timeline')).toBeVisible();
      for (const cell of [mine, 93]) {
        await player.settled();
        await player.button('Previous move').tap();
        await expect(marked(page, 'highlighted')).toHaveAttribute('data-cell', String(cell));
        await comesIntoSight(player, cell);
        expect(await player.cellSize()).toBeGreaterThanOrEqual(16);
      }
    });
  }

  test('cells under the zoom buttons and notices can be panned into sight', async ({ player, page }) => {
    await player.open({ game: expertGame() });
    await player.menu(/Zoom buttons/);
    await page.evaluate(() => location.assign('#board=1.AAAA'));
    await expect(player.notice).toContainText('cut off or damaged');
    // The middle of the row at the foot.
    const cell = 8 * 30 + 29;
    await expect.poll(() => player.isInSight(cell)).toBe(false);
    await player.settled();
    await player.touches(['Start', [{ x: 200, y: 500 }]], ['Move', [{ x: 200, y: 450 }]]);
    for (const y of [350, 250]) await player.touch('Move', [{ x: 200, y }]);
    await player.touch('End', []);
    await comesIntoSight(player, cell);
    await expect(player.notice).toBeVisible();
    expect(await player.moves()).toBe(1);
  });
});

for (const [part, hold] of [
  ['script', (context) => holdBack(context, SCRIPTS)],
  ['solver', holdWorker],
]) {
  test(`two presses of Hint give the answer, though its ${part} was not there yet`, async ({
    player,
    page,
    context,
  }) => {
    await player.open({ game: drawn(SMALL, 0) });
    const release = await hold(context);
    await player.pressTwice(page.locator('#hint'));
    release();
    await expect(marked(page, 'safe').first()).toBeAttached();
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger that was on its way to Flag mode when the game was lost starts no new one', async ({
    player,
    page,
  }) => {
    await player.open({ game: drawn(SMALL, 0) });
    const { x, y, width, height } = await page.locator('#flag-mode').boundingBox();
    await player.tap(17);
    await expect(player.dock).toContainText('Show me');
    await player.settled();
    await page.touchscreen.tap(x + width - 4, y + height / 2);
    await expect(page.locator('#flag-mode')).toBeHidden();
    await player.shows(17, 'exploded');
  });
});
