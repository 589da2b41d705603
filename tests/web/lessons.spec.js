import { COURSE } from '../../www/places/learn/course.js';
import { markedCells } from '../../www/places/learn/notation.js';
import { drawn, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { answer, cellsByRisk, forward, shownPosition, solveExercise, stored, wrongCells } from './learning.js';
import { marked } from './player.js';

async function openAt(player, id, step, settings) {
  await player.open({ address: `#lesson=${id}`, settings });
  for (let at = 1; at < step; at++) {
    await expect(player.page.locator('#level-note')).toContainText(`${at} of`);
    await forward(player);
  }
  await expect(player.page.locator('#level-note')).toContainText(`${step} of`);
}

const DOING = {
  open: (player) => answer(player, player.activate),
  guess: (player) => answer(player, player.activate),
  chord: (player, step) => player.activate(markedCells(step).clue[0]),
  async flag(player) {
    for (const cell of await cellsByRisk(player, (risk) => risk === 1)) await player.click(cell, 'right');
  },
  async clear(player) {
    while ((await shownPosition(player)).symbols.includes('H'))
      await player.shows(await answer(player, player.activate), '(\\d|empty)');
  },
};

test('a newcomer is offered the first lesson in one line, and the whole course leads to Expert', async ({
  player,
  page,
}) => {
  await player.open();
  await player.button('New? Take a lesson').click();
  for (const [at, { steps }] of COURSE.entries()) {
    for (const [number, step] of steps.entries()) {
      await expect(page.locator('#level')).toHaveText(new RegExp(`Lesson ${at + 1}\\s+${number + 1} of`));
      if (step.goal) await DOING[step.goal](player, step);
      if (step.goal) await expect(player.dock).toContainText('Right!');
      await forward(player);
    }
    await expect(player.dock).toContainText('Lesson done!');
    await forward(player);
  }
  await expect(page.locator('#level')).toHaveText(/Expert\s+No guessing/);
  await expect(page.locator('#tip')).toBeHidden();
  await expect.poll(async () => (await stored(player)).lessons).toHaveLength(12);
  await player.button('Learn').click();
  await expect(player.place).toContainText('12 of 12 done');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a wrong move opens nothing, and gets a proof or a layout; a right one gets its proof too', async ({
    player,
    page,
  }) => {
    await openAt(player, '1-2', 4);
    const before = (await shownPosition(player)).text;
    const [mine] = await cellsByRisk(player, (risk) => risk === 1);
    await player.tap(mine);
    await expect(player.dock).toContainText('No: that cell is a mine.');
    await player.pageTo('is a mine');
    const [unknown] = await cellsByRisk(player, (risk) => risk > 0 && risk < 1);
    await player.tap(unknown);
    await expect(player.dock).toContainText('the cell could be a mine');
    await expect(marked(page, 'supposedly a mine')).toHaveAttribute('data-cell', String(unknown));
    await player.hold(unknown);
    await expect(player.dock).toContainText('Nothing proves a mine there');
    await player.button('Try again').tap();
    await expect(marked(page, 'clue')).toHaveCount(2);
    expect((await shownPosition(player)).text).toBe(before);
    await solveExercise(player, (cell) => player.tap(cell));
    const after = (await shownPosition(player)).text;
    await player.button('Why?').tap();
    await expect.poll(async () => (await shownPosition(player)).text).toBe(before);
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await shownPosition(player)).text).toBe(after);
  });

  test('it says how to flag as the player’s settings have it', async ({ player }) => {
    await openAt(player, 'flags', 1, { swapTapAndHold: true });
    await player.hold(10);
    await expect(player.live).toContainText('flag it and do not open it. To flag a cell, tap it.');
    await player.tap((await cellsByRisk(player, (risk) => risk === 1))[0]);
    await expect(player.dock).toContainText('Right!');
  });
});

test('by keys alone, a step is read out with its places, and the focus follows the task', async ({ player, page }) => {
  await openAt(player, 'single', 5);
  await expect(player.live).toContainText(/ticked cell is safe.*Safe: row 4, column 3/);
  await page.locator('#page-forward').press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  for (const key of ['Control+End', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(player.live).toContainText('Right!');
  await expect(page.locator('#page-forward')).toBeFocused();
});

test('a chord is taught to one who has switched chording clicks off, and a risky guess is weighed', async ({
  player,
}) => {
  await openAt(player, 'flags', 3, { leftChords: false });
  await player.click(1);
  await expect(player.live).toContainText('press the number itself');
  await player.click(7);
  await expect(player.dock).toContainText('Right!');
  await openAt(player, 'guessing', 4);
  await player.click((await wrongCells(player))[0]);
  await expect(player.dock).toContainText('That cell has a risk of 25%. Another has only 13%.');
});

test('a lesson keeps its step through a reload and another language, and leaves the game alone', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  const { save } = await player.snapshot();
  await player.button('Learn').click();
  await player.button('9. Chains of numbers').click();
  await expect(page.locator('#level-note')).toHaveText('1 of 6');
  await forward(player);
  await player.reload();
  await expect(page.locator('#level-note')).toHaveText('2 of 6');
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect(page.locator('#level')).toHaveText(/第 9 课\s+2／6/);
  await player.closeDialog();
  await page.keyboard.press('Escape');
  await expect(page.locator('#to-play')).toHaveAttribute('aria-current', 'page');
  await page.locator('#to-learn').click();
  await player.button(/^9\./).click();
  await expect(page.locator('#level-note')).toHaveText('2／6');
  expect(await player.snapshot()).toMatchObject({ save, provenance: { assisted: false } });
});

test('a hint, a verdict and How to play link to their lessons, and an unknown one is named', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn('.*..* *..*. ..... .....', 15) });
  await player.button('Hint').click();
  await player.button('Lesson').click();
  await expect(page).toHaveURL(/#lesson=1-1$/);
  await page.goBack();
  await player.button('Resume').last().click();
  await player.click(7);
  await player.lose();
  await player.settled();
  await player.review();
  for (let back = 0; back < 2; back++) await player.button('Previous move').click();
  await player.dock.locator('.words').getByRole('button', { name: '1-1 pattern' }).click();
  await expect(page.locator('#level-name')).toHaveText('Lesson 3');
  await player.menu(/How to play/);
  await player.button('Learn the rules in two minutes').click();
  await expect(page.locator('#level-name')).toHaveText('Lesson 1');
  await page.evaluate(() => location.assign('#lesson=constructor'));
  await expect(player.notice).toContainText('There is no such lesson');
});

test('a lesson counts once its tasks are solved, in every tab, and not if they are skipped', async ({ player }) => {
  await openAt(player, '1-2-2-1', 5);
  await forward(player);
  await expect(player.dock).toContainText('Solve its tasks to tick this lesson off.');
  const other = await player.newTab();
  await other.button('Learn').click();
  await expect(other.place).toContainText('0 of 12 done');
  for (let back = 0; back < 2; back++) await player.button('Back').click();
  await solveExercise(player);
  await forward(player);
  await solveExercise(player);
  await expect(other.place).toContainText('1 of 12 done');
});

test('a screen reader hears the places that a step marks', async ({ player }) => {
  await openAt(player, 'single', 2);
  await expect(player.live).toContainText(/Clue: row 2, column 2\..*Highlighted: row 1, column 1; /s);
});
