import { hint } from '../wasm/engine.js';
import { expect, test } from './fixtures.js';
import { answer, forward, shownPosition, solveExercise, wrongCells } from './learning.js';

test('a drill is of the chosen pattern, counts clean answers, and is the same after a reload', async ({
  player,
  page,
}) => {
  await player.open({ address: '#learn' });
  await page.locator('#drill-1-2-1').click();
  await solveExercise(player);
  await forward(player);
  await expect(player.button('Skip')).toBeVisible();
  const { text } = await shownPosition(player);
  expect(hint(text).pattern).toBe('1-2-1');
  await player.reload();
  await expect.poll(async () => (await shownPosition(player)).text).toBe(text);
  await player.button('Hint').click();
  await expect(player.dock).toContainText('1-2-1 pattern');
  await solveExercise(player);
  await expect(page.locator('#level-note')).toHaveText('1 right');
});

async function score(player, n) {
  await expect(player.dock).toContainText('to go');
  await answer(player, player.activate);
  await expect(player.page.locator('#level-note')).toHaveText(`${n} right`);
}

test('a sprint ends at its third slip, pauses behind a dialog, survives a reload and keeps the best score', async ({
  player,
  page,
}) => {
  await player.open({ address: '#sprint=mix' });
  await expect(page.locator('#clock')).toHaveText('180');
  await player.button('Start').click();
  await expect(page.locator('#hint')).toHaveAttribute('aria-disabled', 'true');
  for (const n of [1, 2]) await score(player, n);
  await expect(player.dock).toContainText('3 slips to go');
  const [first, ...others] = await wrongCells(player);
  await player.pressTwice(await player.centre(first));
  await expect(player.dock).toContainText('2 slips to go');
  await player.button('Settings').click();
  await expect(player.dock).toContainText('Paused.');
  expect((await shownPosition(player)).symbols).toMatch(/^H+$/);
  await player.reload();
  await player.button('Resume').click();
  await expect(player.dock).toContainText('2 slips to go');
  await player.click(others[0]);
  await expect(player.dock).toContainText('1 slip to go');
  await player.click(others[1]);
  await expect(player.dock).toContainText('2 right. That was the third slip. Your best yet!');
  await player.dock.getByRole('button', { name: 'Hint' }).click();
  await expect(player.dock).toContainText('There is a safe move');
  const { symbols } = await shownPosition(player);
  await player.reload();
  await expect(player.dock).toContainText('2 right.');
  expect((await shownPosition(player)).symbols, 'the last drill is still the board to ask about').toBe(symbols);
  await player.closePanel();

  expect(JSON.parse(await player.backUp()).notes).toContainEqual(expect.objectContaining({ sprints: { mix: 2 } }));
  await player.visit('#learn');
  await expect(player.place).toContainText('Your best is 2.');
});

for (const [spoiler, spoil] of Object.entries({
  slip: async (player) => player.click((await wrongCells(player))[0]),
  hint: (player) => player.button('Hint').click(),
})) {
  test(`a reload does not wipe a ${spoiler} in an exercise`, async ({ player, page }) => {
    await player.open({ address: '#drill=1-2' });
    await expect(player.button('Skip')).toBeVisible();
    await spoil(player);
    await expect.poll(() => player.rows('notes')).toMatchObject([{ isSpoilt: true }]);
    await player.reload();
    await solveExercise(player);
    await expect(page.locator('#level-note')).toHaveText('0 right');
  });
}

test('a sprint pauses by P and by the clock, outlasts Escape, and Sprint leads back to it', async ({
  player,
  page,
}) => {
  await player.open({ address: '#sprint=mix' });
  await player.button('Start').click();
  await score(player, 1);
  await expect(player.dock).toContainText('to go');
  for (const pause of [() => page.keyboard.press('p'), () => page.locator('#pause').click()]) {
    for (const words of ['Paused.', 'to go']) {
      await pause();
      await expect(player.dock).toContainText(words);
    }
  }
  await page.keyboard.press('Escape');
  await player.button('Learn').click();
  await player.button('Resume sprint').click();
  await expect(player.dock).toContainText('Paused.');
  await expect(page.locator('#level-note')).toHaveText('1 right');
});

test('a lesson is at its step after the browser was closed', async ({ player }) => {
  await player.open({ address: '#lesson=chain' });
  for (const step of [1, 2]) {
    await expect(player.page.locator('#level-note')).toHaveText(`${step} of 6`);
    await forward(player);
  }
  await player.page.close();
  const next = await player.newTab({ address: '#learn' });
  await next.page.locator('#lesson-chain').click();
  await expect(next.page.locator('#level-note')).toHaveText('3 of 6');
});

test('Learn says that the first lesson has been begun', async ({ player, page }) => {
  await player.open({ address: '#learn' });
  await player.button(/Lesson 1 Start$/).click();
  await forward(player);
  await expect(page.locator('#level-note')).toHaveText(/^2 of/);
  await player.button('Learn').click();
  await player.button(/Lesson 1 Go on$/).click();
  await expect(page.locator('#level-note')).toHaveText(/^2 of/);
});

test('a sprint ends after three minutes', async ({ player, page }) => {
  await page.clock.install();
  await player.open({ address: '#sprint=1-1' });
  await player.button('Start').click();
  await score(player, 1);
  await expect(player.dock).toContainText('to go');
  await page.clock.fastForward(181_000);
  await expect(player.dock).toContainText('1 right. Time is up.');
  await expect(page.locator('#clock')).toHaveText('0');
});
