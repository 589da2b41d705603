/** Many files at once, and whose their games are. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bundleOf, replayFile, wonGame, zipOf } from '../replays.js';
import { Game, readFile } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { holdWorker } from './hindrances.js';

const dayIn2020 = (day) => Date.UTC(2020, 5, day, 12);
const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
/** Each is played a day after the one before, and faster. */
const annsGame = (n, format = 'evf') =>
  replayFile(`ann-${n}.${format}`, wonGame(n, { pace: 500 - 20 * n }), { player: 'Ann', startedAt: dayIn2020(n) });
const BOBS_GAME = replayFile('bob.evf', wonGame('bob'), { player: 'Bob' });

async function bring(player, files) {
  await player.menu(/^Open a file/);
  await player.chooseAll(files);
}

const report = (player) => player.page.getByRole('dialog', { name: 'Your files' });
const claimed = async (player) => (await player.recorded()).filter(({ claimed }) => claimed).length;

function folderOf(folder, files) {
  for (const { name, buffer } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), buffer);
  }
  return folder;
}

test('each file is accounted for, and the player’s own games get their records, apart and by date', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.win();
  const board = file('board.txt', '9x9:4,4,mb071b49fbd1cb6a0d5868');
  const cut = file('cut.evf', annsGame(9).buffer.subarray(0, 90));
  await bring(player, [annsGame(3), annsGame(1), annsGame(2), annsGame(1, 'rawvf'), BOBS_GAME, board, cut]);
  await expect(report(player).getByRole('status').locator('p')).toHaveText([
    '4 games came in. 1 of them has no date, and is listed under today.',
    '1 game was already here.',
    '1 other file can be opened below.',
    '1 file could not be read.',
  ]);
  await expect(report(player)).toContainText(/cut\.evf.*damaged or cut off/);
  await expect(report(player).getByRole('switch')).toHaveCount(2);
  await report(player).getByRole('switch', { name: 'Ann' }).check();
  await player.button('See them in Progress').click();
  await player.listsFigures(/Your last 3 wins.*Played3Won3/);
  await expect(player.place.getByLabel('Level and rules').locator('option')).toHaveText([
    'Your replays · Beginner · safe start (3)',
    'Others’ replays · Beginner · safe start (1)',
  ]);
  await expect(player.place.getByRole('button', { name: /^Won/ })).toHaveText([/Jun 3, 2020/, /Jun 2,/, /Jun 1,/]);
  const csv = (await player.download(() => player.pressRarer('Export CSV'))).buffer.toString();
  expect(csv).toMatch(/,played_at,claimed,shape\r\n.*,Ann,.*,2020-06-01T12:00:00.000Z,true,square\r\n/);
  expect(csv).toMatch(/,Bob,.*,,false,square\r\n/);
  await player.button('Games').click();
  await player.listsFigures('Played1Won1');
  await player.button('Replays').click();
  await player.unfold('skills');
  await expect(player.place).toContainText('last 3 unaided games');
  await player.leavePage();

  await player.menu(/^Open a file/);
  await player.button('Show the last files again').click();
  await player.button(/^board\.txt/).click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await player.shows(40, 'empty');
});

test('a name is asked about once: for later files, another tab and another device', async ({ player, otherDevice }) => {
  await player.open();
  const other = await player.newTab({ address: '#progress' });
  await bring(player, [annsGame(1), annsGame(2)]);
  await report(player).getByRole('switch', { name: 'Ann' }).check();
  await other.listsFigures('Played2');
  await player.reload();
  await bring(player, [annsGame(3)]);
  await expect(player.dock).toContainText('Accuracy');
  await other.listsFigures('Played3');

  const elsewhere = await otherDevice();
  await elsewhere.restore(await player.backUp());
  await elsewhere.leavePage();
  await bring(elsewhere, [annsGame(3), annsGame(4)]);
  await expect(report(elsewhere)).toContainText('1 game came in');
  await expect(report(elsewhere).getByRole('switch')).toHaveCount(0);
  expect(await claimed(elsewhere)).toBe(4);
  await elsewhere.closeDialog();
  await bring(elsewhere, [BOBS_GAME]);
  await expect(elsewhere.notice).toContainText('Is Bob you?');
  await elsewhere.settled();
  await elsewhere.button('Yes').click();
  await expect.poll(() => claimed(elsewhere)).toBe(5);

  await other.button('Which of these are you?').click();
  await other.dialog.getByRole('switch', { name: 'Ann' }).uncheck();
  await expect.poll(() => claimed(player)).toBe(0);
});

test('a folder is taken by drop and by picker, with its folders, zips and bundles', async ({ player, page }, info) => {
  const folder = folderOf(info.outputPath('replays'), [
    annsGame(1),
    { ...annsGame(2), name: '2020/june/a.EVF' },
    file('.DS_Store', 'clutter'),
    file('old.zip', await zipOf([annsGame(3), file('__MACOSX/._a.evf', 'clutter'), file('inner.zip', 'PK')])),
    file('three.evfs', bundleOf([Buffer.from('no replay'), annsGame(4).buffer, annsGame(5).buffer])),
    file('cut.zip', (await zipOf([annsGame(6)])).subarray(0, 200)),
    file('locked.zip', await zipOf([annsGame(7)], { password: 'secret' })),
  ]);
  await player.open();
  await player.drop([folder]);
  await expect(report(player)).toContainText('5 games came in.4 files could not be read.');
  for (const words of [
    'replays/old.zip/inner.zipA zip inside a zip',
    'replays/cut.zipThe zip is damaged',
    'replays/locked.zip/ann-7.evfThe zip has a password',
    'replays/three.evfs/1.evf',
  ])
    await expect(report(player)).toContainText(words);
  await player.closeDialog();
  await player.menu(/^Open a file/);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.button('Choose a folder').click()]);
  await chooser.setFiles(folder);
  await expect(report(player)).toContainText('No game came in.5 games were already here.');
  expect(await player.rows('paths')).toHaveLength(5);
});

test('a zip past a limit is refused whole, and one that lies about its size is not unpacked', async ({ player }) => {
  /** The size that the directory gives for each file. */
  function sized(zip, bytes) {
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(bytes, at + 24);
    return zip;
  }
  await player.open();
  await bring(player, [file('huge.zip', sized(await zipOf([annsGame(1), annsGame(2)]), 1.5 * 2 ** 30))]);
  await expect(player.notice).toContainText('more than 2 GB, so nothing was opened');
  await bring(player, [file('bomb.zip', sized(await zipOf([file('a.evf', Buffer.alloc(2 ** 24))]), 100))]);
  await expect(report(player)).toContainText('bomb.zip/a.evfThe zip is damaged');
  await player.closeDialog();
  await player.page.evaluate(() => {
    // A real DataTransfer takes many seconds to fill with so many.
    const empty = new File([], 'empty.evf');
    const items = Array(20_001).fill({ webkitGetAsEntry: () => null, getAsFile: () => empty });
    document.dispatchEvent(Object.assign(new Event('paste'), { clipboardData: { items, getData: () => '' } }));
  });
  await expect(player.notice).toContainText('more than 20,000 files');
  expect(await player.recorded()).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Cancel stops it and says what is left, as closing the dialog does, and a later file joins it', async ({
    player,
    context,
  }, info) => {
    await player.open();
    const release = await holdWorker(context);
    await bring(player, [annsGame(1), annsGame(2)]);
    await expect(player.dialog).toContainText('0 of 2');
    await player.button('Cancel').tap();
    await expect(report(player)).toContainText('No game came in.It stopped with 2 files to go.');
    await player.closeDialog();
    await bring(player, [annsGame(1), annsGame(2)]);
    await expect(player.dialog).toContainText('0 of 2');
    await player.closeDialog();
    await expect(player.page.locator('.notice', { hasText: 'It stopped' })).toBeVisible();
    await bring(player, [annsGame(1), annsGame(2)]);
    await expect(player.dialog).toContainText('0 of 2');
    await player.drop([join(folderOf(info.outputPath('late'), [BOBS_GAME]), BOBS_GAME.name)]);
    release();
    await expect(report(player)).toContainText('3 games came in');
    await expect(player.page.locator('.notice', { hasText: 'It stopped' })).toHaveCount(0);
  });
});

test('a game is one game by file and by link, which keeps its player’s name as text', async ({
  player,
  otherDevice,
}) => {
  const name = '\u202eأحمد <b>';
  const shown = '\u2068أحمد <b>\u2069';
  await player.open({ settings: { level: { width: 9, height: 9, mines: 30 } } });
  await player.click(40);
  await player.lose();
  await player.fromSheet('Share');
  await player.unfold('other-ways');
  await player.dialog.getByLabel('Player’s name').fill(name);
  const link = await player.copied(/the replay/);
  const files = [];
  for (const label of ['Replay (EVF)', 'Replay (RAWVF)']) {
    const { name, buffer } = await player.saveAs(label);
    files.push(file(name, buffer));
  }
  expect(Game.load(readFile(files[0].buffer, '').save).options().deal).toBe('opening');
  await player.closeDialog();
  await bring(player, files);
  await expect(report(player)).toContainText('No game came in.2 games were already here.');
  expect(await player.recorded()).toMatchObject([{ own: true, origin: 'dealt' }]);

  const friend = await otherDevice();
  await friend.paste(`Look:\n> ${link.replace(/.{40}/g, '$&\n> ')}\nBye`);
  await expect(friend.dock).toContainText(`${shown} hit a mine here`);
  await friend.watch();
  await expect(friend.dock).toContainText(`Review: ${shown} · `);
  await bring(friend, [files[0]]);
  await expect(friend.page).toHaveURL(/#review=/);
  await expect.poll(() => friend.recorded()).toMatchObject([{ own: false, startedAt: expect.any(Number) }]);
  await friend.button('Progress').click();
  await expect(friend.place).toContainText(`Replay by ${shown} · Lost`);
});

test('rows without a header ask for their mines', async ({ player }) => {
  await player.open();
  await player.paste('| 1 | 1 | 1 |\n| 1 | H | 1 |\n| 1 | 1 | 1 |');
  const mines = player.dialog.getByLabel('Mines in all');
  await expect(mines).toBeFocused();
  for (const [typed, refusal] of [
    ['', 'Give the number of mines'],
    ['10', 'oo many mines'],
  ]) {
    await mines.fill(typed);
    await mines.press('Enter');
    await expect(player.notice).toContainText(refusal);
  }
  await mines.fill('1');
  await mines.press('Enter');
  await expect(player.dock).toContainText('Nothing is left to open');
  await player.shows(0, '1');
});

test('a saved game of Tatham’s goes on where its player stood', async ({ player }) => {
  await player.open();
  await bring(player, [file('mines.sav', readFileSync(new URL('../fixtures/files/tatham.sav', import.meta.url)))]);
  await expect(player.notice).toContainText('Saved game opened: Beginner');
  await player.reload();
  await player.shows(5, 'flagged');
  await player.lose();
  const [{ origin, own, timeMs }] = await player.hasRecorded(1);
  expect([origin, own, timeMs >= 11_876]).toEqual(['imported', true, true]);
});
