import { Game, hint } from '../wasm/engine.js';
import { drawn, drawnPuzzle, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { builtScript, holdBack, holdWorker } from './hindrances.js';
import { marked } from './player.js';

/** Only cell 2 and the one under it are certainly safe. 0 is a mine and 1 is none, but nothing shows that yet. */
const CORNER = '*..* oo..';

async function openLink(player, game) {
  await player.open({ address: `#board=${game.save()}` });
  await expect.poll(async () => (await player.snapshot()).save).toBe(game.save());
}

async function chooseTier(player, tier) {
  await player.settled();
  if (await player.place.isHidden()) await player.page.locator('#level').click();
  await player.page.locator(`#tier-${tier}`).press('Enter');
  await expect(player.page.locator('#level-note')).toContainText(['Easy', 'Medium'][tier - 1]);
}

const playHint = async (player) => {
  const { cell } = hint((await player.game()).position());
  await player.click(cell);
  await player.shows(cell, '(\\d|empty)');
  return (await player.snapshot()).save;
};

test('a first visit explains puzzles, and an unfinished one waits in each tier, beside the game', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  const { id } = await player.snapshot();
  await player.button('Puzzles').click();
  await expect(player.place).toContainText('Open only the cells that you can prove safe.');
  const saves = [];
  for (const tier of [1, 2]) {
    await chooseTier(player, tier);
    saves.push(await playHint(player));
  }
  await expect(page).toHaveURL(/#puzzles$/);
  await player.button('Play').click();
  await expect.poll(async () => (await player.snapshot()).id).toBe(id);
  const other = await player.newTab();
  await other.button('Puzzles').click();
  await other.button(/^Medium puzzle.*Go on$/).press('Enter');
  await expect.poll(async () => (await other.snapshot()).save).toBe(saves[1]);
  await chooseTier(other, 1);
  await other.reload();
  expect((await other.snapshot()).save).toBe(saves[0]);
});

test('New game skips one puzzle, even by a double click, and offers it back', async ({ player }) => {
  await player.open({ settings: { puzzleTier: 1 }, address: '#puzzles' });
  await expect(player.page.locator('#level-name')).toHaveText('Puzzle');
  const save = await playHint(player);
  await player.button('New game').click();
  await expect(player.notice).toContainText('That puzzle was skipped.');
  const next = await player.snapshot();
  await player.pressAt(await player.centre('#new-game'), Date.now(), { clickCount: 2 });
  await player.settled();
  expect([(await player.snapshot()).id, await player.moves()]).toEqual([next.id, 0]);
  await player.button('Go back to it').click();
  expect((await player.snapshot()).save).toBe(save);
  await expect(await player.unfinished()).toHaveCount(1);
});

test('the next puzzle is made while this one is played, and Progress counts solves and suggests moving up', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.made = 0;
    Worker.prototype.postMessage = function (message) {
      window.made += Number(message.name === 'puzzle');
      postMessage.call(this, message);
    };
  });
  await player.open({ settings: { puzzleTier: 1 }, address: '#puzzles' });
  await page.waitForFunction(() => window.made === 2);
  await player.activate((await player.mines())[0]);
  await expect(page.locator('#level-note')).toHaveText('Easy · 1 slip');
  for (const words of ['1 slip.', 'Clean', 'Clean']) {
    await player.solve();
    await expect(player.dock).toContainText(words);
    await player.dock.getByRole('button', { name: 'Next puzzle' }).dispatchEvent('click');
    await expect.poll(() => player.moves()).toBe(0);
  }
  await player.solve();
  await expect(player.dock).toContainText('3 clean in a row. Try Medium');
  await player.button('Progress').click();
  await expect(player.place.locator('.ruled tbody tr').first().locator('td')).toHaveText(['4', '3', /\ss$/, /\ss$/]);
  await player.place.getByRole('button', { name: 'Try Medium' }).click();
  await expect(page.locator('#level-note')).toHaveText('Medium');
});

test('hints, undo and the review work, and the clock is out of sight until it is asked for', async ({
  player,
  page,
}) => {
  await player.open({ settings: { puzzleTier: 2 }, address: '#puzzles' });
  await expect(page.locator('#level-name')).toHaveText('Puzzle');
  const start = (await player.game()).position();
  await playHint(player);
  await expect(page.locator('#clock')).toBeEmpty();
  await page.keyboard.press('u');
  await expect.poll(async () => (await player.game()).position()).toBe(start);
  await player.activate((await player.mines())[0]);
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await player.closePanel();
  await player.settled();
  await page.locator('#level').click();
  await player.place.getByRole('switch', { name: 'Show the clock in puzzles' }).check();
  await player.leavePage();
  await expect(page.locator('#clock')).toHaveText(/^\d+$/);
  await player.solve();
  await expect(player.dock).toContainText(/1 slip\. With help\./);
  expect(await player.hasRecorded(1)).toMatchObject([{ origin: 'puzzle', assisted: true, slips: 1 }]);
  await player.settled();
  await player.review();
  await page.locator('#timeline').fill('0');
  await expect(player.dock).toContainText('Move 1: Slip');
  await player.button('Why?').click();
  await expect(page.locator('#page-words')).toBeVisible();
});

test('a link carries the puzzle from its start, and the friend’s solve is not counted', async ({
  player,
  otherDevice,
}) => {
  await player.open({ settings: { puzzleTier: 1 }, address: '#puzzles' });
  await expect(player.page.locator('#level-name')).toHaveText('Puzzle');
  const { save } = await player.snapshot();
  await player.solve();
  await player.fromSheet('Share');
  const link = await player.copied(/this puzzle/);
  const friend = await otherDevice({ address: new URL(link).hash });
  await expect.poll(async () => (await friend.snapshot()).save).toBe(save);
  await friend.solve();
  await expect(friend.dock).toContainText('A shared or retried puzzle is not counted.');
});

test('a puzzle that is slow to come says so, and does not turn up once the player has moved on', async ({
  player,
  page,
  context,
}) => {
  const release = await holdWorker(context);
  await player.open({ game: drawn(SMALL, 0), settings: { puzzleTier: 1 } });
  await player.button('Puzzles').click();
  await page.locator('#next-puzzle').click();
  await expect(page.locator('#nudge')).toHaveText('Making a puzzle…');
  await player.leavePage();
  await player.click(7);
  release();
  await player.button('Hint').click();
  await expect(page.locator('#page-forward')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(20);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a slip looks the same on a mine as on a safe cell, is counted, and play goes on', async ({ player, page }) => {
    // The first slip is made before the script that marks it has arrived.
    const release = await holdBack(page, builtScript('puzzles-play'));
    await openLink(player, drawnPuzzle(CORNER, 1));
    for (const [at, cell] of [0, 1].entries()) {
      await player.tap(cell);
      await expect(player.live).toHaveText(`Slip ${at + 1}: nothing proves that cell safe yet`);
      release();
      await player.shows(cell, 'covered, slip');
    }
    await player.reload();
    await expect(page.locator('#level-note')).toHaveText('Easy · 2 slips');
    await player.tap(2);
    await player.shows(2, '1');
    await expect(marked(page, 'slip')).toHaveCount(0);
    expect(Game.load((await player.snapshot()).save).summary().slips).toBe(2);
  });
});

test('a double click is one slip, and the time spent thinking before the first move counts', async ({
  player,
  page,
}) => {
  await player.stopClock();
  await openLink(player, drawnPuzzle(CORNER, 2));
  await page.clock.runFor(700);
  await player.activate(0);
  await expect(page.locator('#level-note')).toContainText('1 slip');
  await page.clock.runFor(140);
  await player.activate(0);
  expect((await player.game()).summary()).toMatchObject({ slips: 1, timeMs: 700 });
  await page.clock.runFor(500);
  await player.activate(0);
  await expect(page.locator('#level-note')).toContainText('2 slips');
});

test('the pencil and flag mode put each other down, and a skipped puzzle with only marks is offered back', async ({
  player,
  page,
}) => {
  await player.open({ settings: { puzzleTier: 1 }, address: '#puzzles' });
  await expect(player.button('Mine?')).toBeVisible();
  await page.keyboard.press('m');
  await player.button('Mine?').click();
  await expect(page.locator('#flag-mode')).toHaveAttribute('aria-pressed', 'false');
  await player.activate((await player.mines())[0]);
  await page.keyboard.press('m');
  await expect(player.button('Mine?')).toHaveAttribute('aria-pressed', 'false');
  await player.button('New game').click();
  await expect(player.notice).toContainText('That puzzle was skipped.');
});
