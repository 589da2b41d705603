import { storedFixture } from '../stored.js';
import { drawn, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';

const setTime = (player, moment) => player.page.clock.setFixedTime(new Date(moment));

async function visit(player, day, kind = 'daily') {
  await player.page.evaluate((address) => location.assign(address), `#${kind}=${day}`);
  await showsDay(player, day, kind);
}

const showsDay = (player, day, kind = 'daily') =>
  expect
    .poll(async () => {
      const { day, tier } = (await player.snapshot())?.provenance ?? {};
      return [day, tier === null];
    })
    .toEqual([day, kind === 'daily']);

/** The Share dialog's heading for a day's result, and its text. */
async function shared(player) {
  await player.settled();
  await player.dock.getByRole('button', { name: 'Share', exact: true }).click();
  const label = await player.dialog.locator('.primary').innerText();
  const words = `${label}\n${await player.copied(label)}`;
  await player.closeDialog();
  return words;
}

async function openCalendar(player) {
  await player.page.evaluate(() => location.assign('#calendar'));
  await expect(player.place.getByRole('heading', { level: 2 })).toHaveText('Daily');
}

const dot = (player) => player.page.locator('#to-daily[data-waiting]');

test.use({ timezoneId: 'UTC' });

test('each day has one board and one puzzle for everyone, a streak, and a result that spoils nothing', async ({
  player,
}) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open();
  await expect(dot(player)).toHaveAttribute('title', 'Today’s is waiting');
  await player.openDaily();
  await showsDay(player, '2027-03-01');
  const board = await player.mines();
  await player.win();
  await expect(player.dock).toContainText('Daily streak: 1 day');
  await expect(dot(player)).toHaveCount(0);
  expect(await shared(player)).toMatch(
    /^Share today’s.*\nMinesweeper daily 2027-03-01\n■{10}\nCleared in [\d.]+\ss, on try 1\nDaily streak: 1 day\nhttp\S+#daily=2027-03-01$/,
  );

  await setTime(player, '2027-03-02T12:00Z');
  await player.open();
  await expect(dot(player)).toHaveCount(1);
  await player.openDaily();
  await showsDay(player, '2027-03-02');
  expect(await player.mines()).not.toEqual(board);
  await player.openDaily('daily-puzzle');
  await showsDay(player, '2027-03-02', 'daily-puzzle');
  expect((await player.snapshot()).save).toBe('2.AAMHBw0AAAAAATCxYABTQAACFgECAAAABAACAgAAAQEAAAABBgQAAgAAAGsdalw');
  await player.solve();
  await expect(player.dock).toContainText('Daily streak: 2 days');
  expect(await shared(player)).toMatch(
    /puzzle 2027-03-02\nMedium puzzle\nSolved with no slips in [\d.]+\ss, on try 1\nDaily streak: 2 days\nhttp\S+#daily-puzzle=2027-03-02$/,
  );
  await player.open({ address: '#daily=2030-01-01' });
  await expect(player.notice).toContainText('not out yet');
});

test('leaving and coming back resumes the attempt, and starting again is a new try', async ({ player, page }) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  const [save, mines] = [await player.playSafely(3), await player.mines()];
  await player.button('New game').click();
  await player.reload();
  await player.openDaily();
  await expect.poll(async () => (await player.snapshot()).save).toBe(save);

  await player.settled();
  await player.button('Daily').click();
  await player.button('Start again').click();
  await expect.poll(() => player.moves()).toBe(1);
  await player.lose();
  await player.button('Try again').click();
  await player.shows(mines[0], 'covered,');
  expect(await player.mines()).toEqual(mines);
  await player.win();
  expect(await shared(player)).toContain('on try 3');
  await expect(page.locator('#level')).toContainText(/Daily\s+Mar 1/);
});

test('a day’s result is its first clear, whatever the order of ids', async ({ player }) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  await player.win();
  const [{ id }, first] = [await player.snapshot(), await shared(player)];
  for (const minute of [1, 2, 3]) {
    await setTime(player, `2027-03-01T12:0${minute}Z`);
    await player.fromSheet('Retry this board');
    await expect.poll(() => player.moves()).toBe(1);
    await player.win();
  }
  expect(await shared(player)).toBe(first);
  await player.button('New game').press('Enter');
  await expect(player.dock).toBeHidden();
  await player.openDaily();
  await expect.poll(async () => (await player.snapshot()).id).toBe(id);
  await expect(player.dock).toContainText('You won!');
});

test('a missed day can be played, but neither mends the streak nor passes for today’s', async ({ player }) => {
  await player.open();
  for (const [now, day] of [
    ['01', '01'],
    ['03', '03'],
    ['03', '02'],
  ]) {
    await setTime(player, `2027-03-${now}T12:00Z`);
    await visit(player, `2027-03-${day}`);
    await player.win();
  }
  await expect(player.dock).toContainText('Not on its day, so not for the streak.');
  expect(await shared(player)).toMatch(/^Share the result of Mar 2.*try 1 \(on another day\)\nhttp/s);
  await openCalendar(player);
  await expect(player.place).toContainText('Streak1 dayBest streak1 day');
  await expect(player.place.locator('.month button')).toHaveText(['1', '2', '3']);
  expect(await player.place.locator('.month button').evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual([
    'March 1, Board cleared, counts towards the streak',
    'March 2, Board cleared',
    'March 3, Board cleared, counts towards the streak',
  ]);
});

test('days that the released version counted stay counted', async ({ player }) => {
  await setTime(player, '2027-03-05T12:00Z');
  await player.open({ address: '#daily=2027-03-04' });
  await showsDay(player, '2027-03-04');
  await player.win();
  const [{ save, endedAt }] = await player.hasRecorded(1);
  const old = storedFixture('backup-1');
  const game = { ...old.games[0], id: 'old', save, endedAt, origin: 'daily', assisted: false, day: '2027-03-04' };
  await player.restore(JSON.stringify({ ...old, games: [game] }));
  await openCalendar(player);
  await expect(player.place).toContainText('Streak1 day');
});

test('help is remembered for each day, and for its board apart from its puzzle', async ({ player }) => {
  await setTime(player, '2027-03-02T12:00Z');
  await player.open();
  for (const day of ['2027-03-02', '2027-03-01']) {
    await visit(player, day);
    await player.button('Hint').click();
    await expect(player.page.locator('#page-forward')).toBeVisible();
  }
  await visit(player, '2027-03-02');
  await player.win();
  await expect(player.dock).toContainText('Assisted, so not for the streak.');
  await visit(player, '2027-03-02', 'daily-puzzle');
  await player.solve();
  await expect(player.dock).toContainText('Daily streak: 1 day');
});

test('help and tries are not forgotten, however many games follow', async ({ player, page }) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  await player.button('Hint').click();
  await expect(page.locator('#page-forward')).toBeVisible();
  await player.lose();
  await player.page.keyboard.press('1');
  const games = process.env.THOROUGH ? 510 : 20;
  await page.evaluate((count) => {
    for (let restarts = 0; restarts < count; restarts++) {
      document.querySelector('[data-cell="40"]').click();
      document.querySelector('#new-game').click();
    }
  }, games);
  await expect.poll(async () => (await player.rows()).length).toBe(games + 1);
  await visit(player, '2027-03-01');
  await player.win();
  await expect(player.dock).toContainText('Assisted, so not for the streak.');
  expect(await shared(player)).toContain('on try 2');
});

test('tomorrow’s puzzle, solved from a link and again on its day, counts everywhere alike', async ({ player }) => {
  await player.open();
  for (const now of ['2027-02-28', '2027-03-01']) {
    await setTime(player, `${now}T20:00Z`);
    await player.reload();
    await visit(player, '2027-03-01', 'daily-puzzle');
    await expect.poll(async () => (await player.snapshot()).status).toBe('live');
    await player.solve();
  }
  await expect(player.dock).toContainText('Daily streak: 1 day');
  expect(await shared(player)).toMatch(/on try 2\nDaily streak: 1 day/);
  await openCalendar(player);
  await expect(player.page.locator('#day-2027-03-01')).toHaveAttribute('aria-label', /counts towards the streak/);
  await expect(player.place).not.toContainText('another day');
});

test('a reload after midnight keeps the daily that is under way', async ({ player }) => {
  await setTime(player, '2027-03-01T23:59Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  const save = await player.playSafely(2);
  await setTime(player, '2027-03-02T00:01Z');
  await player.reload();
  await expect(player.page).toHaveURL(/#daily=2027-03-01$/);
  expect((await player.snapshot()).save).toBe(save);
});

test('a link is followed though the page writes its own address before it hears of it', async ({ player, page }) => {
  await setTime(player, '2027-03-01T23:59Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  await setTime(player, '2027-03-02T00:01Z');
  await page.evaluate(() => {
    location.assign('#daily=2027-02-28');
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await showsDay(player, '2027-02-28');
  await expect(page).toHaveURL(/#daily=2027-02-28$/);
});

test('the time spent on the day’s puzzle before its first move is kept on leaving', async ({ player, page }) => {
  await page.clock.install({ time: new Date('2027-03-01T12:00Z') });
  await player.open({ address: '#daily-puzzle' });
  await showsDay(player, '2027-03-01', 'daily-puzzle');
  await page.clock.fastForward(90_000);
  await player.button('Play').click();
  await expect(page.locator('#level-name')).toHaveText('Beginner');
  await player.reload();
  await visit(player, '2027-03-01', 'daily-puzzle');
  expect((await player.snapshot()).clockMs).toBeGreaterThanOrEqual(90_000);
});

test('Progress counts dailies, and a backup carries the calendar', async ({ player, otherDevice }) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open({ address: '#daily' });
  await showsDay(player, '2027-03-01');
  await player.lose();
  await visit(player, '2027-03-01', 'daily-puzzle');
  await player.solve();
  const friend = await otherDevice();
  await setTime(friend, '2027-03-01T13:00Z');
  await friend.restore(await player.backUp());
  await expect(friend.place.locator('.figures').first()).toHaveText(/Played\s*2Cleared\s*1Streak\s*1Best streak\s*1/);
  await expect(dot(friend)).toHaveCount(0);
  await friend.place.getByRole('button', { name: 'Calendar' }).click();
  await expect(friend.place.locator('.lead')).toHaveText(/Hit a mine.*try 1.*Easy puzzle.*Solved with no slips/);
});

test('the daily changes no setting of ordinary play, and leaves the game that was there', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0), settings: { hasPlayed: true } });
  const settings = () => page.evaluate(() => localStorage.getItem('minesweeper:settings'));
  const [before, { id }] = [await settings(), await player.snapshot()];
  await visit(player, '2026-03-02');
  await player.playSafely(1);
  await visit(player, '2026-03-02', 'daily-puzzle');
  await expect(player.notice).toHaveCount(0);
  await player.button('Play').click();
  await expect.poll(async () => (await player.snapshot()).id).toBe(id);
  expect(await settings()).toEqual(before);
  await visit(player, '2026-03-02');
  await player.levels();
  await player.dialog.getByRole('button', { name: /^Beginner/ }).click();
  await expect(page.locator('#level-note')).toHaveText('Classic');
});

test('the calendar goes by keys to any past day, and to none that is to come', async ({ player, page }) => {
  await setTime(player, '2027-03-02T12:00Z');
  await player.open({ address: '#calendar' });
  await page.locator('#day-2027-03-02').focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.locator('#day-2027-02-22')).toBeFocused();
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await showsDay(player, '2027-02-22', 'daily-puzzle');
  await player.reload();
  await expect(page.locator('#level')).toContainText(/Daily puzzle\s+Feb 22/);
});

test.describe('in Los Angeles, on a day of 23 hours', () => {
  const [day, next] = ['2027-03-14', '2027-03-15'];
  test.use({ timezoneId: 'America/Los_Angeles', ...PHONE });

  test('at midnight the dot returns and the board stays, and the streak goes on by the calendar there', async ({
    player,
    page,
  }) => {
    await page.clock.install({ time: new Date('2027-03-15T06:54Z') });
    await player.open({ address: '#daily' });
    await showsDay(player, day);
    await player.win();
    await player.fromSheet('Retry this board');
    const save = await player.playSafely(1);
    await expect(dot(player)).toHaveCount(0);
    await page.clock.fastForward('07:00');
    await expect(dot(player)).toHaveCount(1);
    await expect(page).toHaveURL(new RegExp(`#daily=${day}$`));
    expect((await player.snapshot()).save).toBe(save);
    await player.win();
    await expect(player.dock).toContainText('Not on its day');
    await page.evaluate(() => location.assign('#daily'));
    await showsDay(player, next);
    await player.win();
    await expect(player.dock).toContainText('Daily streak: 2 days');
  });
});

test('another year’s daily says so, keeps its name in the review, and after a loss the face tries it again', async ({
  player,
  page,
}) => {
  await setTime(player, '2027-03-01T12:00Z');
  await player.open({ address: '#daily=2026-03-01' });
  await expect(player.live).toContainText('This is not today’s');
  await player.lose();
  await player.settled();
  await player.review();
  await expect(player.dock).toContainText('Lost after');
  await expect(page.locator('#level')).toHaveText(/Daily\s+Mar 1, 2026/);
  await player.closePanel();
  await player.button('New game').click();
  await expect.poll(() => player.moves()).toBe(1);
  await showsDay(player, '2026-03-01');
});
