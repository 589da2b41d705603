/** No unfinished game is lost: to a link, a new game, another tab or a reload. */
import { Game } from '../wasm/engine.js';
import { drawn, EXPERT, inJournal, SMALL, savedGame } from './boards.js';
import { expect, test } from './fixtures.js';
import { deafen } from './hindrances.js';

const INTERMEDIATE = { width: 16, height: 16, mines: 40 };
const LINK = `#board=${drawn('*. .. ..', 4).save()}`;
const saveOf = async (player) => (await player.snapshot()).save;
const optionsOf = async (player) => (await player.game()).options();

async function beginExpert(player, moves) {
  await player.open({ settings: { level: EXPERT } });
  await player.click(255);
  return player.playSafely(moves - 1);
}

test('a game that another replaces, by any way, is in the list after a reload, with its picture', async ({
  player,
}) => {
  const save = await beginExpert(player, 25);
  for (const replace of [
    () => player.page.goto(player.site + LINK),
    () => player.button('New game').click(),
    () => player.page.keyboard.press('1'),
    () => player.openDaily(),
  ]) {
    await replace();
    await expect.poll(() => saveOf(player)).not.toBe(save);
    await player.reload();
    await player.menu(/Unfinished games/);
    const row = player.place.getByRole('button', { name: /^Expert \d+% open/ });
    const colours = await row.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      // Only a 3 is red, and only a 2 green.
      return data.filter((blue, at) => at % 4 === 2 && blue + 20 < Math.max(data[at - 1], data[at - 2])).length;
    });
    expect(colours, 'no numbers to think about').toBe(0);
    await row.click();
    expect(await saveOf(player)).toBe(save);
    await expect(player.page.getByRole('gridcell')).toHaveCount(480);
  }
});

test('no number of restarts pushes out a game, and those that were given up can be discarded at once', async ({
  player,
}) => {
  const save = await beginExpert(player, 150);
  await player.follow(drawn('*. .. ..', 4));
  for (let restarts = 0; restarts < 24; restarts++) {
    await player.page.keyboard.press('2');
    await player.activate(40);
  }
  const rows = await player.unfinished();
  await expect(rows).toHaveCount(20);
  await player.button('Show more').click();
  await expect(rows).toHaveCount(25);
  await player.button('Discard all that I left for a new game').click();
  await expect(rows).toHaveText([/On the board/, /^Expert/]);
  await rows.last().click();
  expect(await saveOf(player)).toBe(save);
});

test('discarded games can be had back while the list is open', async ({ player, page }) => {
  const games = Array.from({ length: 20 }, (_, n) => {
    const game = new Game({ ...EXPERT, seed: String(n) });
    game.reveal(15, 8);
    return inJournal(savedGame(game, { stamp: n }));
  });
  await player.open({ stored: Object.assign({}, ...games) });
  const rows = await player.unfinished();
  await expect(rows).toHaveCount(20);
  const bins = player.button(/^Discard Expert/);
  await bins.nth(15).click();
  await expect(rows).toHaveCount(19);
  await expect(bins.nth(15)).toBeFocused();
  await expect(bins.nth(15)).toBeInViewport();
  await bins.nth(15).press('Enter');
  await expect(rows).toHaveCount(18);
  await player.button('Undo').click();
  await expect(rows).toHaveCount(20);
  await bins.first().click();
  await player.leavePage();
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('today’s daily board cannot be discarded for a fresh first try', async ({ player }) => {
  await player.open({ address: '#daily' });
  await player.shows(136, 'empty');
  await player.playSafely(1);
  await player.button('New game').click();
  await expect(await player.unfinished()).toHaveText(/^Daily/);
  await expect(player.button(/^Discard/)).toHaveCount(0);
});

test('a new visit resumes the game in play, and not one that was left for another', async ({ player }) => {
  await beginExpert(player, 3);
  await player.button('New game').click();
  await player.stored();
  const later = await player.newTab();
  expect(await later.moves()).toBe(0);
  await expect(await later.unfinished()).toHaveCount(1);
});

test.describe('two tabs', () => {
  // An idle tab follows the other's moves, as the next test shows, so a sleeping one is the harder case.
  for (const isDeaf of process.env.THOROUGH ? [false, true] : [true]) {
    const idle = isDeaf ? 'a sleeping' : 'an idle';

    test(`${idle} copy that is closed last does not win`, async ({ player, context }) => {
      await beginExpert(player, 1);
      if (isDeaf) await context.addInitScript(deafen);
      const other = await player.newTab();
      const save = await player.playSafely(20);
      await player.page.close({ runBeforeUnload: true });
      await other.setHidden(true);
      await other.page.close({ runBeforeUnload: true });
      const next = await player.newTab();
      expect(await saveOf(next)).toBe(save);
      await expect(await next.unfinished()).toHaveCount(1);
    });

    test(`a game won in one does not come back from ${idle} copy`, async ({ player, context }) => {
      await player.open({ game: drawn(SMALL, 0) });
      if (isDeaf) await context.addInitScript(deafen);
      const other = await player.newTab();
      await player.win();
      await player.hasRecorded(1);
      // Its clock wakes it, when that is stored.
      await expect(other.dock).toContainText('You won!');
      await other.reload();
      await expect(await (await player.newTab()).unfinished()).toHaveCount(0);
      expect(await player.recorded()).toMatchObject([{ won: true, origin: 'dealt' }]);
    });
  }

  test('each follows the other’s moves and pauses', async ({ player }) => {
    await player.open({ game: drawn(SMALL, 0) });
    const other = await player.newTab();
    await player.click(2, 'right');
    await other.shows(2, 'flagged');
    await other.click(7);
    await player.shows(7, '1');
    await other.button(/^Pause/).click();
    await player.button('Resume').click();
    await expect(other.page.locator('canvas')).toBeVisible();
  });

  test('Beginner in one leaves a way to the other’s Expert, and its level', async ({ player }) => {
    const save = await beginExpert(player, 5);
    const other = await player.newTab();
    await other.page.locator('#level').click();
    await other.button(/^Beginner/).click();
    await other.click(40);
    await player.button('New game').click();
    expect(await optionsOf(player)).toMatchObject(EXPERT);
    await player.page.close();
    await other.menu(/Unfinished games/);
    await other.button(/^Expert/).click();
    expect(await saveOf(other)).toBe(save);
  });

  test('rules changed in one reach the other’s untouched board, and keep its flags', async ({ player }) => {
    await player.open();
    const other = await player.newTab();
    await player.click(3, 'right');
    await other.levels();
    await other.dialog.getByLabel('First click').selectOption('random');
    await other.dialog.getByLabel('Flags win').check();
    await expect.poll(() => optionsOf(player)).toMatchObject({ deal: 'random', winByFlags: true });
    await player.shows(3, 'flagged');
  });
});

test('a reload, or a new tab, keeps flag mode with the game', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.menu(/Flag mode/);
  await player.reload();
  await player.click(17);
  await player.shows(17, 'flagged');
  await expect((await player.newTab()).button(/^Flag mode:/)).toHaveAttribute('aria-pressed', 'true');
});

test('the analysis board’s drawing outlasts a reload, being chosen again, a new tab and a backup', async ({
  player,
  otherDevice,
}) => {
  await player.open({ address: '#analysis' });
  await player.click(0);
  await player.click(1, 'right');
  const isWhole = (tab) => Promise.all([tab.shows(0, '1,'), tab.shows(1, 'flagged')]);
  await player.menu(/Analysis board/);
  await isWhole(player);
  await player.reload();
  await isWhole(player);
  const [tab, elsewhere] = [await player.newTab(), await otherDevice()];
  await elsewhere.restore(await player.backUp());
  await elsewhere.closeDialog();
  for (const other of [tab, elsewhere]) {
    await other.menu(/Analysis board/);
    await isWhole(other);
  }
});

test('whatever replaces the analysis board’s drawing can be undone, until that would cost a new one', async ({
  player,
  page,
}) => {
  const undo = player.dock.getByRole('button', { name: 'Undo' });
  await player.open({ address: '#analysis' });
  await player.click(1, 'right');
  await player.button('Size or paste').click();
  await player.button('Clear').click();
  await player.shows(1, 'covered');
  await undo.click();
  await player.shows(1, 'flagged');
  await player.analyse('4x2x2 HHHH 11HH');
  await expect(player.notice).toContainText('has replaced');
  await player.button('Edit').click();
  await page.keyboard.press('f');
  await expect(player.notice).toBeHidden();
  await player.closePanel();
  await player.menu(/Analysis board/);
  for (const _ of [1, 2]) await undo.press('Enter');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await player.shows(1, 'flagged');
});

test.describe('the next game', () => {
  test('has No guessing once the level picker has, though it was only closed', async ({ player, page }) => {
    await player.open({ settings: { level: INTERMEDIATE } });
    await player.click(100);
    await player.lose();
    await page.locator('#level').click();
    await player.dialog.getByLabel(/No guessing/).check();
    await player.closeDialog();
    await player.reload();
    await player.button('Play again').click();
    expect(await optionsOf(player)).toMatchObject({ ...INTERMEDIATE, deal: 'no-guess' });
  });

  test('has as many mines as a changed first click leaves room for, and says so', async ({ player }) => {
    await player.open({ settings: { level: { width: 9, height: 9, mines: 78 }, firstClick: 'safe' } });
    await player.click(40);
    await player.levels();
    await player.dialog.getByLabel('First click').selectOption('opening');
    await player.closeDialog();
    await player.button('New game').click();
    await expect(player.page.locator('#notices')).toContainText('room for 72 mines');
    expect(await optionsOf(player)).toMatchObject({ mines: 72, deal: 'opening' });
  });

  test('is Beginner where an impossible level is stored, which is said once', async ({ player }) => {
    await player.open({ settings: { level: { ...INTERMEDIATE, mines: 400 } } });
    await expect(player.notice).toContainText('is impossible');
    await expect((await player.newTab()).notice).toHaveCount(0);
    expect(await optionsOf(player)).toMatchObject({ width: 9, mines: 10 });
  });
});
