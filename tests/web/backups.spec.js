/** A backup holds everything, and a restore merges it with what is here. */

import { storedFixture } from '../stored.js';
import { Game } from '../wasm/engine.js';
import { drawn, SMALL, savedGame, smallWin } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';

const INTERMEDIATE = { width: 16, height: 16, mines: 40 };
const saveOf = async (player) => (await player.snapshot()).save;
const optionsOf = async (player) => (await player.game()).options();

const frame = storedFixture('backup-1');
const [won] = frame.games;
const games = (name, count, firstAt = 0) =>
  Array.from({ length: count }, (_, at) => ({
    ...won,
    id: `${name}${at}`,
    endedAt: 1.7e12 + (firstAt + 2 * at) * 6e4,
  }));
const backupOf = (list) => JSON.stringify({ ...frame, games: list });

async function restore(player, list, played) {
  await player.choose('backup.json', backupOf(list));
  await player.listsFigures(`Played${played}Won`);
}

/** The backup of a device that has these settings, and these games as the store holds them. */
function backupFrom(values, ...saved) {
  const flat = saved.map(({ provenance, ...game }) => ({ ...game, ...provenance, version: 1 }));
  const [ended, unfinished] = ['ended', 'live'].map((status) => flat.filter((game) => game.status === status));
  const head = { format: 'minesweeper-backup', version: 4, settings: { version: 1, values } };
  return JSON.stringify({ ...head, games: ended, unfinished });
}

test('backups that overlap, in games and in time, give each game once and the latest first', async ({ player }) => {
  const [first, second] = [games('a', 40), games('b', 20, 41)];
  await player.open({ address: '#progress' });
  await restore(player, first, 40);
  await restore(player, [...first.slice(10), ...second], 60);
  for (const [row, id] of ['b19', 'a39', 'b18'].entries()) {
    await player.page.evaluate(() => location.assign('#progress'));
    await player.place.getByRole('button', { name: /^Won/ }).nth(row).press('Enter');
    await expect(player.page).toHaveURL(new RegExp(`#review=${id}$`));
    await expect(player.dock).toContainText('Accuracy');
  }
});

test('a game that was deleted stays so through a restore, which offers it back', async ({ player }) => {
  await player.open({ game: Game.load(won.save).rewound(1), address: '#progress' });
  await restore(player, games('a', 20), 20);
  await player
    .button(/^Delete the game/)
    .first()
    .press('Enter');
  await player.listsFigures('Played19Won');
  await player.choose('backup.json', backupOf(games('a', 20)));
  await player.listsFigures('Played19Won');
  await expect(player.page.locator('#notices')).toContainText('1 game that you deleted');
  await player.button('Bring back').press('Enter');
  await player.listsFigures('Played20Won');
  await player.leavePage();
  await player.lose();
  await player.hasFigures(/Played21Won20.*Streak0Best streak20/);
});

test('a restore shows how far it has come, takes all that is sound, and names the rest', async ({ player }) => {
  const list = games('a', 1001);
  const damaged = { ...list[700], save: won.save.slice(0, -3) };
  await player.open({ address: '#progress' });
  await player.page.evaluate(() => {
    window.shares = [];
    const note = ([{ target }]) => window.shares.push(target.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ['value'] });
  });
  const broken = { ledger: { version: 1, lines: 7 }, analysis: { version: 1 } };
  await player.choose('backup.json', JSON.stringify({ ...frame, ...broken, games: list.with(700, damaged) }));
  await player.listsFigures('Played1000Won');
  await expect(player.notice).toContainText(/Game 701 of the backup was damaged.*notes on hints.*analysis board/);
  const shares = await player.page.evaluate(() => window.shares);
  expect([...new Set(shares)]).toEqual([1000 / 1001, 1]);
});

test('a restore stays in sight until it ends, and its report goes with the next or with the games', async ({
  player,
  page,
}) => {
  await player.open({ address: '#progress' });
  await page.evaluate(() => {
    const { text } = Blob.prototype;
    const held = new Promise((resolve) => addEventListener('release', resolve));
    Blob.prototype.text = function () {
      return held.then(() => text.call(this));
    };
  });
  await player.choose('backup.json', backupOf(games('a', 2)));
  await expect(player.notice).toContainText('Restoring the backup');
  await expect(player.notice.getByRole('button')).toHaveCount(0);
  await player.leavePage();
  await expect(player.notice.getByRole('progressbar')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(player.notice).toContainText('added 2 games');
  await player.button('Progress').press('Enter');
  await restore(player, games('a', 3), 3);
  await expect(page.locator('.notice')).toHaveText([/added 1 game\. 2 games were already here/]);
  await player.pressRarer('Delete all');
  await player.button('Delete').press('Enter');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a laptop’s backup brings its rules, and leaves the phone’s own settings alone', async ({
    player,
    otherDevice,
  }) => {
    const settings = { cellSize: 16, holdMs: 900, theme: 'classic', questionMarks: true };
    const laptop = await otherDevice(
      { settings },
      { viewport: { width: 1024, height: 640 }, isMobile: false, hasTouch: false },
    );
    await player.open({ settings: { cellSize: 48, theme: 'dark' } });
    await player.restore(await laptop.backUp());
    const { values } = await player.page.evaluate(() => JSON.parse(localStorage['minesweeper:settings']));
    expect(values).toEqual({ cellSize: 48, theme: 'dark', questionMarks: true });
  });
});

test.describe('a backup', () => {
  test('gives the next game its level and rules, over an untouched board or a game under way', async ({
    player,
    otherDevice,
  }) => {
    let backup = backupFrom({ level: INTERMEDIATE, noGuess: true });
    for (const there of [await player.open(), await otherDevice({ game: drawn(SMALL, 0) })]) {
      await there.restore(backup);
      await there.closeDialog();
      await there.reload();
      await there.button('New game').click();
      expect(await optionsOf(there)).toMatchObject({ ...INTERMEDIATE, deal: 'no-guess' });
      backup = await there.backUp();
      expect(JSON.parse(backup).settings.values).toMatchObject({ level: INTERMEDIATE, noGuess: true });
    }
  });

  test('holds every unfinished game, and “Resume game” shows the board', async ({ player, otherDevice }) => {
    await player.open({ game: drawn(SMALL, 0, 7) });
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
    await player.open({ game: drawn(SMALL, 0) });
    const backup = await player.backUp();
    const save = await player.playSafely(2);
    await player.restore(backup);
    await player.leavePage();
    expect(await saveOf(player)).toBe(save);
    await player.lose();
    await player.restore(backup);
    await expect(await player.unfinished()).toHaveCount(0);
    expect(await player.recorded()).toHaveLength(1);
  });

  test('with a damaged current game or an impossible level restores the rest, and says what not', async ({
    player,
  }) => {
    const settings = { level: { ...INTERMEDIATE, mines: 400 }, theme: 'classic' };
    const damaged = savedGame(drawn(SMALL, 0), { save: '1.AAAA' });
    await player.open();
    await player.restore(backupFrom(settings, savedGame(drawn(SMALL, 0, 17)), damaged));
    await expect(player.notice).toContainText(/1 game\..*1 unfinished game was damaged.*damaged or impossible/);
    const next = await player.newTab();
    await expect(next.page.locator('html')).toHaveAttribute('data-theme', 'classic');
    await expect(next.notice).toHaveCount(0);
    expect(await optionsOf(next)).toMatchObject({ width: 9, mines: 10 });
  });

  /** Opens a game, and gives a way to make the backup of another device on which it went on. */
  async function playOnTwoDevices(player) {
    await player.open({ game: drawn(SMALL, 0) });
    const { id } = await player.snapshot();
    return (game) => backupFrom({}, savedGame(game, { id }));
  }

  test('of a game that went on in two ways keeps both, once, and one as a retry', async ({ player }) => {
    const backUpThere = await playOnTwoDevices(player);
    await player.click(17, 'right');
    const [longer, theirs] = [await player.playSafely(2), drawn(SMALL, 0)];
    for (const cell of [2, 4]) {
      theirs.play({ action: 'flag', cell }, 0);
      await player.restore(backUpThere(theirs));
      await player.leavePage();
    }
    expect(await saveOf(player)).toBe(longer);
    const rows = await player.unfinished();
    await expect(rows).toHaveCount(2);
    await expect(rows.filter({ hasText: 'retried' })).toHaveCount(1);
    await rows.filter({ hasNotText: 'On the board' }).click();
    expect(await saveOf(player)).toBe(theirs.save());
  });

  test('brings the win on another device to the game that had a hint here', async ({ player }) => {
    const backUpThere = await playOnTwoDevices(player);
    await player.button('Hint').click();
    await expect(player.dock).toContainText('There is a safe move');
    await player.restore(backUpThere(smallWin(900)));
    await player.listsFigures(/Played0.*Won.*assisted/);
  });

  test('of a game that ended there and went on another way here keeps this one as a retry', async ({ player }) => {
    const backUpThere = await playOnTwoDevices(player);
    await player.click(7);
    const save = await saveOf(player);
    await player.restore(backUpThere(drawn(SMALL, 0, 17)));
    await (await player.unfinished()).filter({ hasText: 'retried' }).click();
    expect(await saveOf(player)).toBe(save);
  });
});
