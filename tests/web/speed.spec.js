import { storedFixture } from '../stored.js';
import { Game, writeFile } from '../wasm/engine.js';
import { drawn } from './boards.js';
import { ANIMATED, expect, test } from './fixtures.js';

const RING = '... .*. ...';
const figure = (player, name) => player.sheet.locator(`[data-figure=${name}]`);

/** A win on the ring in so many seconds: by eight reveals, or by a flag and two chords. */
function ringWin(seconds, { flags }) {
  const game = drawn(RING, 1);
  const clicks = flags ? ['flag 4', 'chord 1', 'chord 3', 'reveal 8'] : [0, 2, 3, 5, 6, 7, 8].map((n) => `reveal ${n}`);
  for (const [action, cell] of clicks.map((click) => click.split(' '))) {
    game.play({ action, cell: Number(cell) }, seconds * 1000);
  }
  return game;
}

/** As release 1 wrote it, which knew none of these figures. */
function backupOf(games) {
  const frame = storedFixture('backup-1');
  const entry = (game, at) => ({ ...frame.games[0], id: `g${at}`, endedAt: 1.7e12 + at * 1e8, save: game.save() });
  return JSON.stringify({ ...frame, settings: { version: 1, values: {} }, games: games.map(entry) });
}

test('the figures are out of a newcomer’s sight, and are in the details, the review and the CSV', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(RING, 1) });
  await player.click(4, 'right');
  await player.win();
  expect(await page.locator('body').innerText()).not.toMatch(/ZiNi|3BV|STNB|Throughput|Race/);
  for (const place of ['result', 'review']) {
    await player.openSheet();
    if (place === 'result') await player.unfold('more-figures');
    for (const [name, value] of Object.entries({
      zini: '5',
      effectiveClicks: '9',
      throughput: '0.89',
      noFlags: 'No',
    })) {
      await expect(figure(player, name), place).toHaveText(value);
    }
    await player.settled();
    if (place === 'result') await player.review();
    await expect(player.dock).toContainText('Accuracy');
  }
  await player.button('Progress').click();
  const { buffer } = await player.download(() => player.pressRarer('Export CSV'));
  const [names, values] = String(buffer)
    .split('\r\n')
    .map((row) => row.split(','));
  const row = Object.fromEntries(names.map((name, at) => [name, values[at]]));
  expect(row).toMatchObject({ zini: '5', effective_clicks: '9', correctness: '1.000', stnb: '', no_flags: 'false' });
});

test('a review counts the clicks, points at the wasted ones, and plays the shortest clear', async ({
  player,
  page,
}) => {
  const game = drawn(RING, 1);
  game.flag(1, 1, 0);
  for (const cell of [0, 2, 3, 5, 5, 6, 7, 8]) game.play({ action: 'reveal', cell }, 1000);
  // With reduced motion it waits to be played.
  await page.emulateMedia(ANIMATED);
  await player.open();
  await player.menu(/^Open/);
  await player.choose('theirs.evf', writeFile(game.save(), 'evf'));
  await expect(player.dock).toContainText('Accuracy');
  await player.openSheet();
  await expect(player.sheet).toContainText('The player took 10 clicks, and 5 would have done');
  await expect(figure(player, 'correctness')).toHaveText('90%');
  await player.sheet.getByText(/1 wasted click\. 2 missed chords/).click();
  await player.sheet
    .getByRole('button', { name: /^Missed chord/ })
    .first()
    .click();
  await expect(player.dock).toContainText('would have saved 3 clicks');
  await player.shows(0, 'covered');

  await player.fromSheet('Watch the shortest clear');
  await expect(player.dock).toContainText('Cleared in 5 clicks');
  await player.reload();
  await expect(player.dock).toContainText(/Click \d of 5|Cleared in 5/);
  await page.goBack();
  await expect(player.dock).toContainText('Accuracy');
});

test('old games get records by measure, by flags and by 3BV, averages, a chart, and a list that stays sorted', async ({
  player,
}) => {
  const wins = [9, 4, 8, 6, 7, 5].map((seconds) => ringWin(seconds, { flags: seconds % 2 === 1 }));
  await player.open();
  await player.restore(backupOf([...wins, drawn(RING, 1, 4)]));
  await player.unfold('records');
  const { place } = player;
  const rowOf = (name) => place.getByRole('row', { name }).getByRole('cell');
  await expect(rowOf('Best')).toHaveText([/^4\.00/, '2.00', '160%']);
  await expect(rowOf('Last 5').first()).toHaveText(/^6\.00/);
  await expect(rowOf('Last 12')).toHaveText(['–', '–', '–']);
  await place.getByRole('button', { name: 'With flags' }).click();
  await expect(rowOf('Best').first()).toHaveText(/^5\.00/);
  await place.getByRole('button', { name: 'No flags' }).click();
  await expect(place.getByRole('button', { name: 'No flags' })).toBeFocused();
  await expect(rowOf('Best').last()).toHaveText('100%');
  await place.getByRole('button', { name: '3BV/s', exact: true }).click();
  await expect(place.getByRole('img', { name: '3BV/s went from 2.00' })).toBeVisible();
  await place.getByText('Best time at each 3BV').press('Enter');
  await expect(place.getByRole('button', { name: /^3BV 8: 4\.00/ })).toBeVisible();

  const games = place.getByRole('button', { name: /^(Won|Lost)/ });
  await expect(games).toHaveCount(7);
  await place.getByLabel('Sort by').selectOption('time');
  await place.getByLabel('Show').selectOption('flags');
  await expect(games).toHaveText([/^Won 5/, /^Won 7/, /^Won 9/]);
  await player.pressTwice(games.first());
  await expect(player.dock).toContainText('Won in 5.00');
  await player.page.goBack();
  await expect(games).toHaveText([/^Won 5/, /^Won 7/, /^Won 9/]);
  await expect(games.first()).toBeFocused();
  await player.reload();
  await expect(games).toHaveCount(3);
  await games.last().click();
  await expect(player.dock).toContainText('Won in 9.00');
  await player.closePanel();
  await expect(games).toHaveCount(3);
  await games.first().press('Enter');
  await expect(player.dock).toContainText('Won in 5.00');
  await player.reload();
  await player.page.goBack();
  await expect(games).toHaveCount(3);
  await player.button('Progress').click();
  await expect(games).toHaveCount(7);
});

test('the ranked level deals in a range of 3BV, under any rule, and keeps those records apart', async ({
  player,
  page,
}) => {
  await player.open();
  await player.levels();
  await player.dialog.getByText('For speed players').press('Enter');
  await player.dialog.getByRole('button', { name: /^Speed 8/ }).click();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
  for (const rule of ['Classic', 'No guessing', 'Forgiving']) {
    await player.levels();
    await player.dialog.getByRole(rule === 'No guessing' ? 'switch' : 'radio', { name: rule }).check();
    await player.dialog.getByLabel('At least').fill('24');
    await player.dialog.getByLabel('At most').fill('3');
    await expect(player.dialog).toContainText('the first no larger than the second');
    await player.dialog.getByLabel('At most').fill('24');
    await expect(player.dialog).toContainText(/Boards in this range (can be found|are rare)/);
    await player.dialog.getByRole('button', { name: /^Speed 8/ }).click();
    await expect(page.locator('#level-note')).toContainText('24–24');
    await player.click(27);
    await player.shows(27, 'empty');
    expect((await player.game()).summary().bbbv).toBe(24);
    if (rule === 'Classic') await player.win();
  }
  expect((await player.hasRecorded(1))[0].group).toBe('8x8x10:opening:any:open:bbbv=24–24');
});

test('a range that no board meets is said to be so, at the board, and in sight in a picker that stays still', async ({
  player,
  page,
}) => {
  const bbbvRanges = { '9x9x10': { min: 65, max: 70 } };
  await player.open({ settings: { bbbvRanges } });
  await player.settled();
  const progress = page.waitForFunction(() => document.querySelector('#dealing progress')?.value > 0);
  await player.click(40);
  await progress;
  await expect(page.getByText(/those tried had from \d+ to \d+/).first()).toBeVisible({ timeout: 60_000 });
  expect(await player.moves()).toBe(0);
  await player.levels();
  await player.dialog.getByLabel('At least').fill('66');
  const tile = player.dialog.getByRole('button', { name: /^Speed 8/ });
  const before = await tile.boundingBox();
  const verdict = player.dialog.getByText(/This range is out of reach.* from \d+ to \d+/);
  await expect(verdict).toBeInViewport({ ratio: 0.9, timeout: 60_000 });
  expect(await tile.boundingBox()).toEqual(before);
});

test('a board that its first click clears sets no record, stored or new', async ({ player }) => {
  await player.open({ settings: { level: { width: 16, height: 16, mines: 0 } } });
  await player.click(0);
  await expect(player.dock).toContainText('Cleared by the first click, so it sets no record.');
  await player.open({ game: drawn('.... .... ...*', 6) });
  await player.restore(backupOf([drawn('.... .... ...*', 0)]));
  await expect(player.place.getByRole('button', { name: /^Won 0.*cleared by the first click/ })).toBeVisible();
  await player.listsFigures('Played0');
});

test('a win by flags shows the 3BV that it solved, and its clicks are not set against a whole clear', async ({
  player,
}) => {
  const game = new Game({ ...drawn(RING).options(), winByFlags: true });
  game.accept({ mineCells: [4] });
  game.reveal(0, 0, 0);
  game.flag(1, 1, 500);
  await player.open({ game });
  await player.openSheet();
  await expect(figure(player, 'bbbv')).toHaveText('1/8');
  await player.settled();
  await player.review();
  await expect(player.dock).toContainText('You took no risks');
  await player.openSheet();
  await expect(player.sheet).toContainText('With the mines known, 5 clicks clear this board.');
});

test('tenths on the clock are no help; the live pace is, as its switch says, and keeps out of the daily', async ({
  player,
  page,
}) => {
  await player.stopClock();
  await player.open({ game: drawn(RING, 1, 0), facts: { clockMs: 4250 }, settings: { clockTenths: true } });
  await expect(page.locator('#clock')).toHaveText('4.2');
  await page.clock.runFor(750);
  await expect(page.locator('#clock')).toHaveText('5.0');
  expect((await player.snapshot()).provenance.assisted).toBe(false);
  await player.button('Settings').press('Enter');
  const pace = player.dialog.getByRole('switch', { name: /^Live 3BV/ });
  await expect(pace).toHaveAccessibleDescription(/counts as helped/);
  await pace.press(' ');
  await expect(page.locator('#pace')).toHaveText(/^3BV\/s 0\.40 · Estimated time 20\.00\ss$/);
  expect((await player.snapshot()).provenance.assisted).toBe(true);
  await page.clock.resume();
  await page.evaluate(() => location.assign('#daily'));
  await player.shows(136, 'empty');
  await expect(page.locator('#pace')).toBeHidden();
  expect((await player.snapshot()).provenance.assisted).toBe(false);
});
