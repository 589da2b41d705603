/** Hexagons, a board without edges, and the knight's move. */
import { Game, hint } from '../wasm/engine.js';
import { shaped } from './boards.js';
import { expect, test } from './fixtures.js';

/** A game whose one open cell is a 1. */
function withOneNumber(shape, cell, mine) {
  const game = Game.fromMines(5, 5, [mine], shape);
  game.play({ action: 'reveal', cell }, 0);
  return game;
}

/** The covered cells that have a light's white ring. */
const litCells = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = document.querySelector('canvas');
    const frame = canvas.getBoundingClientRect();
    return [...document.querySelectorAll('[aria-label^=covered]')].flatMap((cell) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const point = [x + width / 2 - frame.x, y + width * 0.11 - frame.y].map((at) => at * devicePixelRatio);
      const [red] = canvas.getContext('2d').getImageData(...point, 1, 1).data;
      return red > 180 ? Number(cell.dataset.cell) : [];
    });
  });

test('a shape is chosen by picture, is taught until its first game ends, and has records of its own', async ({
  player,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await player.seed(3);
  await player.open();
  expect(fetched.filter((url) => url.includes('shape'))).toEqual([]);
  await page.locator('#level').click();
  await player.dialog.getByRole('radio', { name: 'Hexagons' }).check();
  await player.closeDialog();
  await player.reload();
  await expect(page.locator('#level')).toContainText('Hexagons');
  await expect(page.getByRole('grid')).toHaveAccessibleDescription(/^A number counts the six cells around it/);
  await expect(page.locator('#shape-tip')).toBeVisible();

  // Just inside the point of a hexagon, which a grid of boxes would give to the row above.
  const { x, y } = await player.centre(40);
  await page.mouse.click(x, y - 0.54 * (await player.cellSize()));
  expect((await player.game()).state()).toMatchObject({ shape: 'hex', firstCell: 40 });
  await player.win(player.activate);
  await expect(player.dock).toContainText('first win');
  const [{ group }] = await player.hasRecorded(1);
  expect(group).toContain('shape=hex');
  await player.menu(/^Share/);
  await player.unfold('other-ways');
  await expect(player.dialog.locator('.tiles button')).toHaveText(['Position (.mine)']);
  await player.closeDialog();

  await page.keyboard.press('2');
  await expect(page.locator('#level')).toHaveText(/Intermediate\s*Hexagons/);
  await expect(page.locator('#shape-tip')).toBeHidden();
  await player.hasFigures('Beginner · Hexagons');
});

test('a screen reader hears directions that are true for each shape', async ({ player, page }) => {
  await player.open();
  for (const [game, words] of [
    [withOneNumber('hex', 12, 6), 'above left, above right, left, right, below left, below right'],
    [withOneNumber('hex', 5, 0), 'above left, above right, right, below left, below right'],
    [withOneNumber('wrap', 0, 24), 'above left, above, above right, left, right, below left, below, below right'],
    [withOneNumber('knight', 1, 12), 'one down two right, two down one left, two down one right'],
  ]) {
    await player.follow(game);
    await expect(page.locator('#board[data-waiting]')).toHaveCount(0);
    await player.cell(game.state().firstCell).focus();
    await page.keyboard.press('r');
    await expect(player.live).toHaveText(new RegExp(`covered: ${words}$`));
  }
});

test('a board without edges is played on its rim, and rolled by wheel, keys and mouse', async ({ player, page }) => {
  await player.open({ game: withOneNumber('wrap', 0, 24) });
  const [corner, size] = [await player.centre(0), await player.cellSize()];
  await page.mouse.click(corner.x - size, corner.y - size, { button: 'right' });
  await player.shows(24, 'flagged');

  await page.mouse.wheel(-2 * size, 0);
  await expect.poll(async () => (await player.centre(0)).x).toBe(corner.x + 2 * size);
  await player.shows(0, '1, row 1, column 1');
  await player.cell(0).focus();
  await page.keyboard.press('ArrowUp');
  await expect(player.cell(20)).toBeFocused();
  expect(await player.centre(20)).toEqual({ x: corner.x + 2 * size, y: corner.y });
  await player.click(20);
  await player.shows(20, '1');

  const [from, moves] = [await player.centre(12), await player.moves()];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 2 * size, from.y, { steps: 8 });
  await page.mouse.up();
  await expect.poll(async () => (await player.centre(12)).x).toBe(from.x - 2 * size);
  expect(await player.moves()).toBe(moves);
});

test.describe('by finger', () => {
  test.use({ hasTouch: true });

  test('a knight’s number lights what it counts, and elsewhere a setting does', async ({ player, page }) => {
    await player.open({ game: withOneNumber('knight', 1, 12) });
    await player.hover(1);
    await expect.poll(() => litCells(page)).toEqual([8, 10, 12]);
    await player.hover(2);
    await expect.poll(() => litCells(page)).toEqual([]);
    await player.tap(1);
    await expect.poll(() => litCells(page)).toEqual([8, 10, 12]);
    await player.cell(1).focus();
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => litCells(page)).toEqual([]);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => litCells(page)).toEqual([8, 10, 12]);

    await player.follow(withOneNumber('square', 0, 6));
    await player.hover(0);
    expect(await litCells(page)).toEqual([]);
    await player.setComfort('Light what a number counts', true);
    await player.hover(0);
    await expect.poll(() => litCells(page)).toEqual([1, 5, 6]);
  });
});

test('a position keeps its shape on the analysis board, and puzzles come in each', async ({ player, page }) => {
  const position = shaped('hex').position();
  await player.open();
  await player.analyse(position.replaceAll('\n', ' '));
  await player.shows(hint(position).cell, 'covered, (certainly )?safe');
  await player.reload();
  await page.locator('#level').click();
  await expect(player.dialog.getByRole('textbox')).toHaveValue(position);
  await player.dialog.getByRole('radio', { name: 'Knight' }).check();
  await player.button('Apply').click();
  await expect(page.locator('#level')).toContainText('Knight');

  await page.locator('#to-puzzles').click();
  await player.place.getByRole('radio', { name: 'No edges' }).check();
  await page.locator('#tier-2').press('Enter');
  await expect(page.locator('#level')).toContainText('No edges · Medium');
  expect((await player.game()).state()).toMatchObject({ shape: 'wrap', puzzle: { tier: 2 } });
});

test('a shape that cannot be fetched is neither shown nor played as squares', async ({ player, page, context }) => {
  await context.route(/assets\/all-/, (route) => route.abort());
  const game = shaped('hex');
  await player.open({ game });
  // The shape's tools fail too, sooner or later, so this need not be the last notice.
  const notice = page.getByText('This board cannot be shown. Part of the game could not be fetched');
  await expect(notice).toBeVisible();
  // Something else that does arrive ends the notice about the network, but not this one.
  await player.button('More').click();
  await player.closeDialog();
  await expect(notice).toBeVisible();
  await expect(page.locator('#board')).toHaveCSS('opacity', '0');
  await player.activate(0);
  expect((await player.snapshot()).save).toBe(game.save());
});
