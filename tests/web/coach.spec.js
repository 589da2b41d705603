import { drawn, EXPERT, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { holdWorker } from './hindrances.js';
import { marked } from './player.js';

/** Opening cell 10 shows 1 2 1 under the three middle cells of the top row. */
const ONE_TWO_ONE = '.*.*. ..... .....';
/** Opening cell 4 leaves two cells and one mine. */
const COIN_TOSS = '*. .. ..';

const assisted = async (player) => (await player.snapshot()).provenance.assisted;

test('a hint gives the place and its numbers, then the answer, then the proof, and marks the game as assisted', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(ONE_TWO_ONE, 10) });
  await player.button('Hint').click();
  await expect(player.dock).toContainText(/There is a safe move.*Look at these numbers \(1-.+ pattern\)/);
  await expect(marked(page, 'clue').first()).toBeAttached();
  await expect(marked(page, 'safe')).toHaveCount(0);
  await expect(player.live).toContainText('A is the 1 at row 2');
  await player.button('Hint').click();
  await expect(player.dock).toContainText(/(This cell is|These cells are) safe/);
  await expect(marked(page, 'safe').first()).toBeAttached();
  await player.button('Show the proof').click();
  while (!(await player.button('Done').isVisible())) await page.locator('#page-forward').click();
  const ticked = await marked(page, 'safe').evaluateAll((all) => all.map((cell) => Number(cell.dataset.cell)));
  expect([0, 2, 4]).toEqual(expect.arrayContaining(ticked));
  for (const cell of ticked) await player.click(cell);
  await expect(marked(page, 'safe')).toHaveCount(0);
  await expect(player.dock).toBeHidden();
  await page.keyboard.press('h');
  await expect(player.dock).toContainText('There is a safe move');
  await player.reload();
  await player.win();
  await expect(player.dock).toContainText('Assisted, so it sets no record');
});

test('a hint points out a wrong flag, and offers the best guess where nothing is safe', async ({ player }) => {
  await player.open({ game: drawn(ONE_TWO_ONE, 10) });
  await player.click(2, 'right');
  await player.button('Hint').click();
  await expect(player.dock).toContainText('1 of your flags is provably wrong');

  await player.follow(drawn(COIN_TOSS, 4));
  await player.button('Hint').click();
  await player.button('Show the best guess').click();
  await expect(player.dock).toContainText(/row 1, column \d, with a risk of 50%/);
});

test('an answer to a position that has since changed is dropped', async ({ player, page, context }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const release = await holdWorker(context);
  await player.button('Hint').click();
  await expect(player.dock).toContainText('Thinking');
  await player.click(7);
  release();
  await page.keyboard.press('o');
  await expect(player.cell(3)).toHaveAttribute('aria-label', /risk/);
  await expect(player.dock).toBeHidden();
  await expect(marked(page, 'clue')).toHaveCount(0);
});

test('odds are off until asked for, count as help, and do not follow into the next game', async ({ player }) => {
  await player.open({ game: drawn(COIN_TOSS, 4), settings: { firstClick: 'safe' } });
  await player.shows(0, 'covered, row');
  expect(await assisted(player)).toBe(false);
  await player.menu(/Show odds/);
  await player.shows(0, 'covered, 50% risk');
  expect(await assisted(player)).toBe(true);
  await player.button('New game').click();
  await player.click(0, 'right');
  await player.shows(1, 'covered, row');
  expect(await assisted(player)).toBe(false);
});

test('after a loss that logic could have avoided: why it was a mine, what was safe, then undo', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(ONE_TWO_ONE, 10) });
  await player.click(1);
  await expect(player.dock).toContainText('The numbers showed that this cell was a mine. A safe move existed');
  await player.button('Show me').click();
  await expect(marked(page, 'clue').first()).toBeAttached();
  await expect(marked(page, 'safe')).toHaveCount(0);
  while (!(await player.button('What was safe?').isVisible())) await page.keyboard.press('h');
  await player.shows(1, 'covered, a mine');
  await player.button('What was safe?').click();
  await expect(marked(page, 'safe').first()).toBeAttached();
  await player.shows(1, 'covered');
  await player.closePanel();
  await player.fromSheet('Undo and practise');
  await player.shows(1, 'covered, row');
  expect(await assisted(player)).toBe(true);
  await player.win();
  expect(await player.hasRecorded(2), 'the loss stays, and the practice is a game of its own').toMatchObject([
    { won: false, assisted: false },
    { won: true, assisted: true },
  ]);
});

test('a lost guess is judged against the best one', async ({ player }) => {
  await player.open({ game: drawn(COIN_TOSS, 4) });
  await player.click(0);
  await expect(player.dock).toContainText('a risk of 50%. You had to guess, and it was as good as the best guess');
  await player.follow(drawn('.*... ..... ..... ....*', 0));
  await player.activate(1);
  await expect(player.dock).toContainText('a safer cell existed');
});

test('a review does not put a fatal mistake down to luck', async ({ player }) => {
  await player.open({ game: drawn('*....*.', 1, 2) });
  await player.click(0);
  await player.review();
  await expect(player.dock).toContainText('A mistake ended it');
});

test('a review steps, scrubs and plays through the verdicts', async ({ player, page }) => {
  await player.open({ game: drawn(ONE_TWO_ONE, 10) });
  await player.click(2);
  await player.click(1);
  await player.review();
  await expect(player.dock).toContainText('You took no guesses, but made a mistake');
  await player.openSheet();
  await expect(player.sheet).toContainText('Accuracy 50%');
  await expect(player.dock.getByRole('img', { name: /Progress over time/ })).toBeVisible();
  await player.button('Previous move').click();
  await expect(player.dock).toContainText('Move 3: Mistake');
  await player.dock.getByRole('slider').press('ArrowLeft');
  await expect(player.dock).toContainText('Move 2: Proven');
  await player.shows(2, 'covered');
  await player.button('Why?').click();
  await expect(marked(page, 'clue').first()).toBeAttached();
  await page.keyboard.press('Escape');
  await player.dock.getByRole('button', { name: 'Play', exact: true }).click();
  await player.shows(1, 'exploded');
  await page.keyboard.press('Escape');
  await expect(player.dock).toContainText('You hit a mine');
});

test('the analysis board takes drawn and pasted positions, and names an impossible one', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.menu(/Analysis board/);
  await player.shows(80, 'covered');
  await page.keyboard.press('4');
  await expect(player.dock).toContainText('impossible: no mines can satisfy the number in row 1, column 1');
  await player.button('Size or paste').click();
  await player.dialog.getByRole('textbox').fill('5x3x2\nHHHHH');
  await player.button('Load this text').click();
  await expect(player.notice).toContainText('only 1 of its 3 rows');
  await player.dialog.getByRole('textbox').fill(drawn(ONE_TWO_ONE, 10).position());
  await player.button('Load this text').click();
  await expect(page.getByRole('gridcell')).toHaveCount(15);
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await player.closePanel();
  await player.button('Resume').click();
  await player.shows(2, 'covered, row');
  expect(await assisted(player)).toBe(false);
});

test('help in a newcomer’s first game does not follow into the next', async ({ player }) => {
  await player.open();
  await player.click(40);
  await player.button('Hint').click();
  await expect.poll(() => assisted(player)).toBe(true);
  await player.button('New game').click();
  expect((await player.snapshot()).provenance).toMatchObject({ assisted: false, endedAt: null });
});

test('keys step a proof from the dock, and closing a panel leaves the focus on what comes next', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(ONE_TWO_ONE, 10) });
  await player.menu(/Analysis board/);
  await player.shows(80, 'covered');
  await player.click(0);
  await page.keyboard.press('Escape');
  await expect(player.button('Resume')).toBeFocused();
  await player.menu(/Analysis board/);
  await player.shows(0, '1');
  await player.button('Hint').press('Enter');
  await expect(player.dock).toContainText('You will have to guess');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  test('a hint zooms in until its panel closes, and a tap too many opens nothing', async ({ player, page }) => {
    await page.clock.install();
    await player.seed(1);
    await player.open({ settings: { level: EXPERT, noGuess: true } });
    await player.tap(255);
    await player.shows(255, 'empty');
    const whole = await player.cellSize();
    expect(whole).toBeLessThan(16);
    await player.button('Hint').tap();
    await player.button('Show the answer').tap();
    const safe = Number(await marked(page, 'safe').last().getAttribute('data-cell'));
    expect(await player.cellSize()).toBeGreaterThanOrEqual(20);
    await expect.poll(() => player.isInSight(safe)).toBe(true);
    await player.settled();

    const { save } = await player.snapshot();
    await player.stopClock();
    await player.dock.getByRole('button', { name: 'Close' }).dispatchEvent('click');
    await page.clock.runFor(200);
    await expect.poll(() => player.cellSize()).toBe(whole);
    await page.touchscreen.tap(180, 400);
    expect((await player.snapshot()).save).toBe(save);
  });

  test('the bar stays one row with the longest level name', async ({ player, page }) => {
    await player.open({ settings: { level: { width: 16, height: 16, mines: 40 } } });
    expect((await page.locator('.bar').boundingBox()).height).toBeLessThan(60);
  });
});
