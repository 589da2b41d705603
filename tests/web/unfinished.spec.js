/** No unfinished game is lost: to a link, a new game, another tab, a reload or a backup. */
import { Game } from '../wasm/engine.js';
import { drawn, EXPERT, SMALL, snapshotOf } from './boards.js';
import { expect, test } from './player.js';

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
    () => player.button('Daily').click(),
  ]) {
    await replace();
    await expect.poll(() => saveOf(player)).not.toBe(save);
    await player.reload();
    await player.menu(/Unfinished games/);
    const row = player.dialog.getByRole('button', { name: /^Expert \d+% open/ });
    const colours = await row.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, 30, 16);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours, 'open and covered, and no numbers to think about').toBe(2);
    await row.click();
    expect(await saveOf(player)).toBe(save);
    await expect(player.page.getByRole('gridcell')).toHaveCount(480);
  }
});

test('twenty are kept, and restarts never push out a game that was played', async ({ player }) => {
  const save = await beginExpert(player, 3);
  for (let restarts = 0; restarts < 24; restarts++) {
    await player.page.keyboard.press('n');
    await player.activate(255);
  }
  const rows = await player.unfinished();
  await expect(rows).toHaveCount(20);
  await rows.last().click();
  expect(await saveOf(player)).toBe(save);
});

function twentyGames() {
  const stored = {};
  for (let n = 0; n < 20; n++) {
    const game = new Game({ ...EXPERT, seed: String(n) });
    game.reveal(15, 8);
    for (let flags = 0; flags < 6; flags++) game.flag(flags, 0);
    stored[`game:tab${n}`] = { ...snapshotOf(game), savedAt: n };
  }
  return stored;
}

test('a long game that has to make room is told of, and discarded ones can be had back while the list is open', async ({
  player,
  page,
}) => {
  await player.open({ stored: twentyGames() });
  await player.button('New game').click();
  await player.click(255);
  await expect(player.notice).toContainText('the oldest has made room');
  await player.notice.getByRole('button').last().press('Enter');
  const rows = await player.unfinished();
  await expect(rows).toHaveCount(20);
  const bins = player.button(/^Discard Expert/);
  await bins.nth(15).click();
  await expect(bins.nth(15)).toBeFocused();
  await expect(bins.nth(15)).toBeInViewport();
  await bins.nth(15).click();
  await expect(rows).toHaveCount(18);
  await player.button('Undo').click();
  await expect(rows).toHaveCount(20);
  await bins.first().click();
  await player.closeDialog();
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
  const later = await player.newTab();
  expect(await later.moves()).toBe(0);
  await expect(await later.unfinished()).toHaveCount(1);
});

test.describe('two tabs', () => {
  /** As a frozen tab does, it hears nothing of the other. */
  const deafen = (context) =>
    context.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));

  for (const isDeaf of [false, true]) {
    const idle = isDeaf ? 'a sleeping' : 'an idle';

    test(`${idle} copy that is closed last does not win`, async ({ player, context }) => {
      await beginExpert(player, 1);
      if (isDeaf) await deafen(context);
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
      if (isDeaf) await deafen(context);
      const other = await player.newTab();
      await player.win();
      await player.hasRecorded(1);
      // Its clock may have woken it already, and then the click would begin the next game.
      if (isDeaf)
        await other.page.evaluate(() =>
          document.querySelector('[role=grid]:has([aria-label^=empty]) [data-cell="17"]')?.click(),
        );
      // A tab that hears of the last moves only once the history has the game is as good as a sleeping one.
      await expect(other.page.locator('#pile')).toContainText(
        isDeaf ? 'finished elsewhere' : /You won!|finished elsewhere/,
      );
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

  test('one that still runs version 1 is followed too, in its moves and its help', async ({
    player,
    context,
    site,
  }) => {
    const game = new Game({ ...EXPERT, seed: 'old' });
    game.reveal(15, 8);
    await player.open({ game });
    const old = await context.newPage();
    await old.goto(`${site}icon.svg`);
    game.flag(0, 0);
    const text = JSON.stringify(snapshotOf(game, { assisted: true }));
    await old.evaluate((value) => localStorage.setItem('minesweeper:game:slot', value), text);
    await player.shows(0, 'flagged');
    expect((await player.snapshot()).story.assisted).toBe(true);
  });

  test('of version 1’s copies of a game the furthest is kept, though an idle one was saved later', async ({
    player,
  }) => {
    const game = new Game({ ...EXPERT, seed: 'one' });
    game.reveal(15, 8);
    const idle = { ...snapshotOf(game, { assisted: true }), savedAt: 9000 };
    game.flag(0, 0);
    await player.open({ stored: { 'game:a': { ...snapshotOf(game), savedAt: 5000 }, 'game:b': idle } });
    expect(await player.snapshot()).toMatchObject({ save: game.save(), story: { assisted: true } });
    await expect(await player.unfinished()).toHaveCount(1);
  });
});

test('a game that the device refused is stored once there is room, and its notice goes', async ({ player, page }) => {
  await beginExpert(player, 2);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.isFull = true;
    Storage.prototype.setItem = function (...args) {
      if (window.isFull && this === localStorage) throw new DOMException('full', 'QuotaExceededError');
      setItem.apply(this, args);
    };
  });
  const save = await player.playSafely(3);
  await player.button('New game').click();
  await expect(player.notice).toContainText('storage is full');
  await page.evaluate(() => Object.assign(window, { isFull: false }) && null);
  await expect(player.notice).toHaveCount(0);
  const other = await player.newTab();
  await (await other.unfinished()).click();
  expect(await saveOf(other)).toBe(save);
});

test('a reload, or a new tab, keeps flag mode with the game', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.menu(/Flag mode/);
  await player.reload();
  await player.click(17);
  await player.shows(17, 'flagged');
  await expect((await player.newTab()).button('Flag mode')).toHaveAttribute('aria-pressed', 'true');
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

test.describe('a backup', () => {
  async function backUpIntermediate(player) {
    await player.open({ settings: { level: INTERMEDIATE, noGuess: true } });
    await player.click(100);
    await player.shows(100, 'empty');
    return JSON.parse(await player.backUp());
  }

  test('gives the next game its level and rules, over an untouched board or a game under way', async ({
    player,
    otherDevice,
  }) => {
    const backup = await backUpIntermediate(player);
    for (const how of [{}, { game: drawn(SMALL, 0) }]) {
      const there = await otherDevice(how);
      await there.restore(JSON.stringify(backup));
      await there.closeDialog();
      await there.reload();
      await there.button('New game').click();
      expect(await optionsOf(there)).toMatchObject({ ...INTERMEDIATE, deal: 'no-guess' });
      expect(JSON.parse(await there.backUp()).settings.values).toMatchObject({ level: INTERMEDIATE, noGuess: true });
    }
  });

  test('holds every unfinished game, and “Resume game” shows the board', async ({ player, otherDevice }) => {
    await beginExpert(player, 4);
    await player.button('New game').click();
    await player.click(0);
    const [backup, there] = [await player.backUp(), await otherDevice()];
    await there.restore(backup);
    await there.button('Resume game').click();
    await expect(there.dialog).toHaveCount(0);
    expect(await saveOf(there)).toBe(await saveOf(player));
    await there.restore(backup);
    await expect(await there.unfinished()).toHaveCount(2);
  });

  test('never takes a game back, to an earlier move or from its end', async ({ player }) => {
    await beginExpert(player, 2);
    const backup = await player.backUp();
    const save = await player.playSafely(5);
    await player.restore(backup);
    await player.closeDialog();
    expect(await saveOf(player)).toBe(save);
    await player.lose();
    await player.restore(backup);
    await expect(await player.unfinished()).toHaveCount(0);
    expect(await player.recorded()).toHaveLength(1);
  });

  test('with a damaged current game or an impossible level restores the rest, and says what not', async ({
    player,
    otherDevice,
  }) => {
    await backUpIntermediate(player);
    await player.lose();
    await player.button('Play again').click();
    const backup = JSON.parse(await player.backUp());
    backup.current.save = '1.AAAA';
    Object.assign(backup.settings.values, { level: { ...INTERMEDIATE, mines: 400 }, theme: 'classic' });
    const there = await otherDevice();
    await there.restore(JSON.stringify(backup));
    await expect(there.notice).toContainText(/1 game\..*1 unfinished game was damaged.*level is impossible/);
    const next = await there.newTab();
    await expect(next.page.locator('html')).toHaveAttribute('data-theme', 'classic');
    await expect(next.notice).toHaveCount(0);
    expect(await optionsOf(next)).toMatchObject({ width: 9, mines: 10 });
  });

  async function playOnTwoDevices(player, otherDevice) {
    await player.open({ game: drawn(SMALL, 0) });
    const there = await otherDevice();
    await there.restore(await player.backUp());
    await there.button('Resume game').click();
    return there;
  }

  test('of a game that ended differently on two devices keeps both endings, and counts the first', async ({
    player,
    otherDevice,
  }) => {
    const there = await playOnTwoDevices(player, otherDevice);
    await there.lose();
    await player.win();
    const backups = [await player.backUp(), await there.backUp()];
    for (const device of [player, there]) {
      for (const backup of [...backups, ...backups]) {
        await device.restore(backup);
        await device.closeDialog();
      }
      expect(await device.recorded()).toMatchObject([
        { won: false, origin: 'dealt' },
        { won: true, origin: 'retried' },
      ]);
    }
  });

  test('of a game that went on in two ways keeps both, once, and neither for a record', async ({
    player,
    otherDevice,
  }) => {
    const there = await playOnTwoDevices(player, otherDevice);
    await there.click(2, 'right');
    await player.click(17, 'right');
    const longer = await player.playSafely(2);
    const first = await there.backUp();
    await there.click(4, 'right');
    for (const backup of [first, first, await there.backUp()]) {
      await player.restore(backup);
      await player.closeDialog();
    }
    expect(await saveOf(player)).toBe(longer);
    const rows = await player.unfinished();
    await expect(rows).toHaveText([/retried/, /retried/]);
    await rows.filter({ hasNotText: 'On the board' }).click();
    expect(await saveOf(player)).toBe(await saveOf(there));
  });

  test('brings a hint on one device to the win on the other, in both directions', async ({ player, otherDevice }) => {
    const there = await playOnTwoDevices(player, otherDevice);
    await player.button('Hint').click();
    await expect(player.dock).toContainText('There is a safe move');
    await there.win();
    const [helped, won] = [await player.backUp(), await there.backUp()];
    for (const [device, backup] of [
      [player, won],
      [there, helped],
    ]) {
      await device.restore(backup);
      await expect(device.dialog).toContainText(/Played0.*Won.*assisted/);
    }
  });

  test('of a game that ended there and went on another way here keeps this one as a retry', async ({
    player,
    otherDevice,
  }) => {
    const there = await playOnTwoDevices(player, otherDevice);
    await there.lose();
    await player.click(7);
    const save = await saveOf(player);
    await player.restore(await there.backUp());
    await (await player.unfinished()).filter({ hasText: 'retried' }).click();
    expect(await saveOf(player)).toBe(save);
  });
});
