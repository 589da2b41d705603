import { hint as hintOf } from '../wasm/engine.js';
import { drawn, hardPuzzle } from './boards.js';
import { expect, LAPTOP, PHONE, test } from './fixtures.js';
import { marked } from './player.js';

/** With 0 and 2 open, the first 1 touches only the mine in cell 1, which leaves cell 3 safe. */
const ONE_MINE_FIRST = drawn('.*..*.*', 0, 2);

const hint = (player) => player.page.locator('#hint').click();

test('a proof goes on when the mine that it has shown is flagged, and through a pause, and ends when a cell is opened', async ({
  player,
}) => {
  await player.open({ game: ONE_MINE_FIRST });
  await hint(player);
  await player.pageTo('that cell must be a mine');
  await player.click(1, 'right');
  await player.shows(1, 'flagged, a mine');
  await player.button(/^Pause/).click();
  await player.button('Resume').click();
  await expect(player.page.locator('#page-words')).toContainText('that cell must be a mine');
  await player.shows(1, 'flagged, a mine');
  await player.button('Next').click();
  await expect(player.dock).toContainText(
    'already has its mine, so its remaining neighbour is safe. Why is this flag right?',
  );
  await player.click(1, 'right');
  await expect(player.dock).toContainText('How is that cell known?');
  await player.click(3);
  await expect(player.dock).toBeHidden();
});

test('the player can ask why a flag is right, and comes back to the proof', async ({ player, page }) => {
  await player.open({ game: ONE_MINE_FIRST });
  await player.click(1, 'right');
  await hint(player);
  await player.pageTo('already has its mine');
  await player.button('Why is this flag right?').click();
  await expect(player.dock).toContainText('A touches only 1 covered cell');
  await expect(marked(page, 'clue')).toHaveAttribute('data-cell', '0');
  await player.button('Back to the proof').click();
  await player.shows(3, 'covered, safe');
});

/** The 2 in cell 5 has its mines in 1 and 6, each of which a 1 proves. */
const CORNER = drawn('.*.* ..*. .... ....', 0, 4, 5, 8, 9, 10, 13, 14);

for (const [input, use, choose] of [
  ['a double click', {}, async (player) => player.pressTwice(await player.centre(6))],
  ['a double tap', PHONE, async (player) => player.pressTwice(await player.centre(6), { by: 'touch' })],
  [
    'keys',
    {},
    async ({ page }) => {
      for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
      await expect(page.locator('#page-forward')).toBeFocused();
    },
  ],
]) {
  test.describe(input, () => {
    test.use(use);

    test('picks which of several cells is explained, and plays no move', async ({ player }) => {
      await player.open({ game: CORNER });
      const moves = await player.moves();
      await player.click(1, 'right');
      await hint(player);
      await player.pageTo('already has its mines');
      await player.button('How are those cells known?').click();
      await expect(player.dock).toContainText('Pick the cell');
      await choose(player);
      await player.pageTo('mine');
      await expect(player.dock).not.toContainText('Pick the cell');
      expect(await player.moves()).toBe(moves + 1);
      await player.shows(6, 'covered');
    });
  });
}

test('Escape backs out of picking a cell, then of a detour, then of the proof', async ({ player, page }) => {
  const words = page.locator('#page-words');
  await player.open({ game: CORNER });
  await player.click(1, 'right');
  await hint(player);
  await player.pageTo('already has its mines');
  for (const picks of [false, true]) {
    await player.settled();
    await player.button('How are those cells known?').click();
    await expect(words).toContainText('Pick the cell');
    if (picks) await player.activate(6);
    if (picks) await expect(words).toContainText('must be a mine');
    await page.keyboard.press('Escape');
    await expect(words).toContainText('already has its mines');
  }
  await page.keyboard.press('Escape');
  await expect(player.dock).toBeHidden();
});

test('a number with too many flags is pointed out, until one comes off', async ({ player, page }) => {
  await player.open({ game: drawn('*. .. ..', 4) });
  for (const cell of [0, 1]) await player.click(cell, 'right');
  await hint(player);
  await expect(player.dock).toContainText('A touches 2 flags, so these flags cannot all be right');
  await expect(marked(page, 'highlighted')).toHaveCount(2);
  await player.click(1, 'right');
  await expect(player.dock).toBeHidden();
  await player.click(1, 'right');
  await hint(player);
  await player.button('What can I open?').click();
  await player.button('Show the best guess').click();
  await expect(player.dock).toContainText('under your flag');
});

test('the proof after "provably wrong" is about that flag, and no mark hides a flag', async ({ player, page }) => {
  await player.open();
  await player.analyse('5x5x6 11HFH F113F 1101F H2221 1FF10');
  await hint(player);
  await expect(player.dock).toContainText('1 of your flags is provably wrong');
  await player.pageTo('So the flag here is wrong');
  await expect(marked(page, 'wrong flag')).toHaveAttribute('data-cell', '9');
  const cloth = async (cell) => {
    const box = await player.cell(cell).boundingBox();
    return page.evaluate(({ x, y, width }) => {
      const canvas = document.querySelector('canvas');
      const { left, top } = canvas.getBoundingClientRect();
      return String(canvas.getContext('2d').getImageData(x - left + 0.5 * width, y - top + 0.37 * width, 1, 1).data);
    }, box);
  };
  await expect.poll(() => cloth(9)).toBe(await cloth(21));
  await player.analyse('5x5x6 FHHHF H3221 F2000 H3110 H2H10');
  await hint(player);
  await player.pageTo('The best guess');
  await player.shows(0, 'flagged, suggested');
  await expect.poll(() => cloth(0)).toBe(await cloth(10));
});

test.describe('a hard proof', () => {
  test.use({ viewport: LAPTOP });

  test('is a list beside the board, with letters and groups that a screen reader gets too', async ({
    player,
    page,
  }) => {
    const game = hardPuzzle();
    const { cell, sentences } = hintOf(game.position());
    await player.open({ game });
    const board = await page.getByRole('grid').boundingBox();
    await hint(player);
    await player.button('Show the answer').click();
    const [steps, { width }] = [page.locator('.proof button'), game.state()];
    await expect(steps).toHaveCount(sentences.length);
    await expect(player.sheet).toContainText(
      `Why row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1} is safe`,
    );
    expect((await player.dock.boundingBox()).x).toBeGreaterThan(board.x + board.width);
    await expect(page.locator('.rulers .column')).toHaveCount(width);

    // Two groups, which steps 3 and 4 set up and step 5 leans on.
    await steps.nth(3).press('Enter');
    await expect(steps.nth(3)).toBeFocused();
    await expect(steps.nth(3)).toHaveAttribute('aria-current', 'step');
    await expect(player.live).toContainText(
      /^Step 4\. Under 2 suppositions\. B needs.* B is the \d at row.*Group A, at most \d: row.*Group B,/,
    );
    await page.keyboard.press('h');
    await expect(steps.nth(4)).toContainText('groups A and B');
    const [a, b] = sentences[4].groups;
    await expect(player.cell(a.clue)).toHaveAccessibleName(/letter A/);
    await expect(player.cell(b.cells[0])).toHaveAccessibleName(/in group B \(\d mines?\)/);
    const strokes = await page
      .locator('.diagram .group path + path')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).stroke));
    expect(new Set(strokes).size).toBe(2);
    const indents = await steps
      .locator('> span')
      .evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).paddingLeft) / 12));
    expect(indents).toEqual(sentences.map(({ depth }) => depth));
    expect(await page.getByRole('grid').boundingBox()).toEqual(board);
    await player.closePanel();
    await expect(page.locator('.diagram .badge, .rulers')).toHaveCount(0);
  });

  test('can be taken one step at a time, with no answer until that is asked for', async ({ player, page }) => {
    await player.open({ game: hardPuzzle() });
    await hint(player);
    await player.button('One step at a time').click();
    for (const read of [1, 2, 3]) {
      await expect(page.locator('.proof li')).toHaveCount(read);
      await expect(marked(page, 'safe')).toHaveCount(0);
      await expect(player.dock).not.toContainText('is safe');
      await page.keyboard.press('h');
    }
    await player.button('Show the answer').press('Enter');
    await expect(marked(page, 'safe')).toHaveCount(1);
    await expect(page.locator('.proof li')).toHaveCount(14);
  });

  test('leaves what it has supposed to the pencil', async ({ player, page }) => {
    const game = hardPuzzle();
    const [supposed] = hintOf(game.position()).sentences[0].mines;
    await player.open({ game });
    await hint(player);
    await player.button('One step at a time').click();
    await player.hover(0);
    await page.keyboard.press('w');
    await expect.poll(async () => (await player.snapshot()).pencil).toMatchObject({ mines: [supposed], safe: [0] });
  });

  test('borrows the place of a review’s summary, and gives it back', async ({ player, page }) => {
    await player.open({ game: drawn('.*..*.*', 0, 2, 3, 4) });
    await player.review();
    await page.locator('#timeline').fill('2');
    await player.button('Why?').click();
    await expect(player.sheet).toContainText('Why row 1, column 4 is safe');
    await page.keyboard.press('Escape');
    await expect(player.sheet).toContainText('Accuracy');
  });
});
