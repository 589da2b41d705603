/** Help and origin stay with a game: across tabs and backups, and into links, files and the history. */
import { readFile, writeFile } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { builtScript, deafen, holdWorker, SCRIPTS } from './hindrances.js';

const FRIENDS_GAME = drawn('*. .. .. .*', 2, 0);
const FRIENDS_DAY = Date.UTC(2020, 5, 15, 12);

async function takeHint(player) {
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
}

async function exported(player, label = 'Replay (EVF)') {
  const { name, buffer } = await player.saveAs(label);
  return { name, ...readFile(buffer, name) };
}

async function winsNoRecord(player) {
  await player.win();
  await expect(player.dock).toContainText('sets no record');
  await player.hasRecorded(1);
  await player.button('Progress').click();
  await player.listsFigures(/Played0.*Best time–/);
}

async function winsRecord(player) {
  await player.win();
  await expect(player.dock).toContainText('Your first win');
}

test('a hint in a second tab counts in the first, even if that heard nothing of it', async ({ player, page }) => {
  await page.addInitScript(deafen);
  await player.open({ game: drawn(SMALL, 0) });
  const other = await player.newTab();
  await takeHint(other);
  await other.stored();
  await player.win();
  expect(await player.hasRecorded(1)).toMatchObject([{ assisted: true }]);
  await expect(player.dock).toContainText('sets no record');
});

test('restoring a backup from before a move and a hint undoes neither, even once the game was discarded', async ({
  player,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  const backup = await player.backUp();
  await player.click(7);
  await takeHint(player);
  await player.button('New game').click();
  await player.unfinished();
  await player.button(/^Discard/).click();
  await player.leavePage();
  await player.restore(backup);
  await player.button('Bring back').click();
  await (await player.unfinished()).click();
  await player.shows(7, '1');
  await winsNoRecord(player);
});

test('a file that arrives once its game has left the board still costs the record', async ({ player, context }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const release = await holdWorker(context);
  await player.menu(/^Share/);
  await player.unfold('other-ways');
  await player.download(async () => {
    await player.button('Board (MBF)').click();
    await player.closeDialog();
    await player.button('New game').click();
    release();
  });
  await (await player.unfinished()).click();
  await winsNoRecord(player);
});

for (const part of ['script', 'solver']) {
  test(`a hint or odds that fail for want of their ${part} are no help`, async ({ player, page, context }) => {
    await player.open({ game: drawn(SMALL, 0) });
    await context.route(part === 'script' ? SCRIPTS : builtScript('worker'), (route) => route.abort());
    await player.button('Hint').click();
    await expect(page.locator('main.table')).toContainText(/could not be (fetched|started)/);
    if (part === 'solver') {
      await player.menu(/Show odds/);
      await expect(page.locator('#nudge')).toContainText('could not be started');
    }
    await context.unrouteAll();
    await player.reload();
    await winsRecord(player);
  });
}

test('taking the game to the analysis board is help', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0), address: '#analysis' });
  await player.button('Size or paste').click();
  await player.button('Use my game (counts as help)').click();
  await expect(player.page.getByRole('gridcell')).toHaveCount(20);
  await player.closePanel();
  await player.button('Resume').click();
  await winsNoRecord(player);
});

test('opening Share in mid-game shows no link, warns, and costs nothing', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.menu(/^Share/);
  await expect(player.dialog).toContainText('If you take one now, this game sets no record');
  const values = await player.dialog.locator('input').evaluateAll((boxes) => boxes.map((box) => box.value));
  expect(values.join('')).toBe('');
  await player.closeDialog();
  await winsRecord(player);
});

for (const [what, take] of [
  ['a link', (player) => player.copied(/this board/)],
  ['a file', (player) => exported(player, 'Board (MBF)')],
]) {
  test(`taking ${what} in mid-game costs the record, in every tab`, async ({ player }) => {
    await player.open({ game: drawn(SMALL, 0) });
    const other = await player.newTab();
    await other.menu(/^Share/);
    await take(other);
    await expect(other.dialog).toContainText('You have taken');
    await winsNoRecord(player);
  });
}

test('Share during a friend’s replay shares that replay, and leaves the player’s game alone', async ({ player }) => {
  await player.open({
    game: drawn(SMALL, 0),
    address: `#replay=${FRIENDS_GAME.save()}`,
    settings: { playerName: 'Me' },
  });
  await player.watch();
  await expect(player.dock).toContainText('Accuracy');
  await player.menu(/^Share/);
  expect(await player.copied(/the replay/)).toBe(`${player.site}#replay=${FRIENDS_GAME.save()}`);
  expect(await exported(player)).toMatchObject({
    width: 2,
    player: null,
    startedAt: null,
    name: 'minesweeper-replay.evf',
  });
  expect((await player.snapshot()).provenance).toMatchObject({ origin: 'dealt', assisted: false });
});

test('an assisted game says so in every file and link, however its review is reached', async ({
  player,
  otherDevice,
}) => {
  await player.open({ game: drawn(SMALL, 0), facts: { assisted: true } });
  await player.lose();
  async function fromHistory() {
    await player.button('Progress').click();
    await player.button(/^Lost/).click();
  }
  let link;
  for (const review of [() => player.review(), () => player.reload(), fromHistory]) {
    await review();
    await expect(player.page.locator('#timeline')).toBeVisible();
    await player.fromSheet('Share');
    expect(await exported(player)).toMatchObject({ assisted: true });
    link = await player.copied(/the replay/);
    await player.closeDialog();
  }
  const friend = await otherDevice({ address: link.slice(player.site.length) });
  await friend.watch();
  await expect(friend.dock).toContainText('Accuracy');
  await friend.menu(/^Share/);
  expect(await exported(friend, 'Replay (RAWVF)')).toMatchObject({ assisted: true });
});

test('a friend’s replay keeps their name and date, and is theirs in the history', async ({ player }) => {
  await player.open({ settings: { playerName: 'Me' } });
  await player.menu(/Open a file/);
  await player.choose('theirs.evf', writeFile(FRIENDS_GAME.save(), 'evf', { player: 'Ada', startedAt: FRIENDS_DAY }));
  await player.hasRecorded(1);
  await player.page.evaluate((save) => location.assign(`#replay=${save}`), drawn('*. .. .. .*', 2, 7).save());
  await player.watch();
  await player.hasRecorded(2);
  await player.reload();
  await player.button('Progress').click();
  await expect(player.place.getByRole('listitem')).toHaveText([/^Someone’s replay · Lost/, /^Replay by Ada · Lost/]);
  await player.button(/^Replay by Ada/).click();
  await expect(player.dock).toContainText('Review: Ada');
  await player.menu(/^Share/);
  expect(await exported(player)).toMatchObject({
    player: 'Ada',
    startedAt: FRIENDS_DAY,
    assisted: false,
    name: 'minesweeper-2020-06-15.evf',
  });
});

test('the player’s own replay link does not put their game into the history twice', async ({ player, page }) => {
  await player.open({ settings: { level: { width: 9, height: 9, mines: 30 } } });
  await player.click(40);
  await player.lose();
  await player.hasRecorded(1);
  await player.fromSheet('Share');
  await page.goto(await player.copied(/the replay/));
  await expect(player.dock).toContainText('Accuracy');
  await player.button('Progress').click();
  await expect(player.place.getByRole('listitem')).toHaveText([/^Lost/]);
});
