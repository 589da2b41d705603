/** The analysis board: its editor, its answers, and posting them. */
import { positionLink } from '../wasm/engine.js';
import { expect, PHONE, test } from './fixtures.js';
import { marked } from './player.js';

/** The position as it is stored, with a space for each line break. */
const drawnIs = (page, text) =>
  expect
    .poll(() => page.evaluate(() => JSON.parse(sessionStorage['minesweeper:analysis']).position))
    .toBe(`${text.replaceAll(' ', '\n')}\n`);

async function edit(player, position) {
  await player.open();
  await player.analyse(position);
  await player.button('Edit').click();
}

test('the editor paints, types, fills and undoes, and gives nothing away', async ({ player, page }) => {
  await edit(player, '5x3x2 HHHHH HHHHH HHHHH');
  await page.keyboard.type('hf9fH112');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('211');
  await drawnIs(page, '5x3x2 HFHFH 11211 HHHHH');

  await player.button('3').click();
  const [from, to] = [await player.centre(10), await player.centre(14)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await drawnIs(page, '5x3x2 HFHFH 11211 33333');
  await expect(player.dock).toContainText('impossible');
  await page.keyboard.press('ControlOrMeta+z');
  await drawnIs(page, '5x3x2 HFHFH 11211 HHHHH');
  await player.button('Redo').click();
  await player.dock.getByLabel('Tool').selectOption('Fill');
  await player.button('0').click();
  await player.click(12);
  await drawnIs(page, '5x3x2 HFHFH 11211 00000');
  await expect(player.dock).not.toContainText('impossible');
  await page.keyboard.press('o');
  await player.shows(0, 'covered, row');

  await player.button('Solve').click();
  await expect(page.locator('#answer')).toHaveText('There are 3 safe cells.');
  await page.keyboard.press('o');
  await expect(player.button('Odds')).toHaveAttribute('aria-pressed', 'true');
  await player.shows(1, 'flagged, 100% risk');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, and the tiles type', async ({ player, page }) => {
    await edit(player, '4x2x2 HHHH HHHH');
    await player.touches(['Start', [await player.centre(4)]], ['Move', [await player.centre(6)], 20], ['End', [], 40]);
    await drawnIs(page, '4x2x2 HHHH 111H');
    await player.dock.getByLabel('Tool').selectOption('Type');
    await player.tap(3);
    await player.shows(3, 'covered, next to type');
    for (const tile of ['Flag', '2']) await player.dock.getByRole('button', { name: tile, exact: true }).tap();
    await drawnIs(page, '4x2x2 HHHF 211H');
  });
});

test('without a total it names the density, and asks for the counter where that may settle it', async ({
  player,
  page,
}) => {
  await player.open();
  await player.analyse('4x1x?r H1HH');
  await expect(page.locator('#answer')).toContainText(/No cell in this part is safe.*assume that 20% of all cells/);
  await expect(page.locator('#mines')).toHaveText('?');
  await player.activate(3);
  await expect(page.locator('#page-words')).toContainText('Its risk is 20%. Risks assume');
  await player.button('Hint').click();
  await expect(page.locator('#answer')).toContainText('No cell in this part is safe');
  await player.button('Is this the whole board?').click();
  await player.button('Yes, this is all of it').click();
  await expect(player.button('Give the count')).toBeVisible();
  await page.keyboard.press('2');
  await player.button('Give the count').click();
  await page.keyboard.type('5\n');
  await expect(player.notice).toContainText('from 0 to 4');
  await player.dialog.getByLabel('Mines left').fill('1');
  await page.keyboard.press('Enter');
  await expect(page.locator('#answer')).toHaveText('There is 1 safe cell.');

  await player.paste('111\n1F1\n11H');
  await player.button('I do not know').click();
  await page.locator('#level').click();
  await expect(player.dialog.getByRole('textbox')).toHaveValue('3x3x?\n111\n1F1\n11H\n');
  await player.dialog.getByRole('textbox').fill('3x3x?trbl 111 1F1 111');
  await player.button('Apply').click();
  await expect(page.locator('#answer')).toContainText('Look at the rest of the board');
});

test('a question’s link gives nothing away, and its answer is posted as a picture, a text and a link', async ({
  player,
  page,
  context,
  otherDevice,
  site,
}) => {
  const question = positionLink('4x2x?t\nHHHH\n11HH');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.open({ address: question });
  await player.click(2);
  await player.click(3, 'right');
  await player.reload();
  await expect(player.dock).toContainText('Is there a safe move here? The board is cut off at the top.');
  await player.shows(2, 'covered, row');
  await player.shows(3, 'covered, row');

  await player.button('Show the answer').click();
  await expect(marked(page, 'safe')).toHaveCount(2);
  await player.click(6);
  await expect(page.locator('#page-words')).toContainText('A needs 1 mine');
  await player.button('Post').click();
  await player.button('Copy the picture').click();
  await expect(player.dialog).toContainText('Copied');
  const colours = await page.evaluate(async () => {
    const bitmap = await createImageBitmap(await (await navigator.clipboard.read())[0].getType('image/png'));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return [...new Set(new Uint32Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer))];
  });
  expect(colours, 'those of the letters A and B').toEqual(expect.arrayContaining([0xff4dd8ff, 0xffd59aff]));
  expect(await player.copied('Copy the proof as text')).toBe(
    `The cell at row 2, column 3 is safe. The board is cut off at the top.

A is the 1 at row 2, column 1. B is the 1 at row 2, column 2.

1. A needs 1 mine, somewhere in its outlined group of 2 cells.
   - Group A, 1 mine: row 1, column 1; row 1, column 2.
2. B needs 1 mine and gets it from group A, so its remaining neighbours are safe.
   - Safe: row 1, column 3; row 2, column 3.`,
  );
  expect(await player.copied(/question alone/)).toBe(site + question);
  const link = await player.copied(/link to this answer/);
  expect(link).toBe(`${site}${question}&answer=6`);

  const friend = await otherDevice({ address: link.slice(site.length) });
  await expect(friend.page.locator('#page-words')).toContainText('A needs 1 mine');
  await friend.paste(`See ${site}${question}&answer.`);
  await expect(friend.page.locator('#answer')).toHaveText('There are 2 safe cells.');
});
