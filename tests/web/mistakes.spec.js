import { storedFixture } from '../stored.js';
import { Game, hint, writeFile } from '../wasm/engine.js';
import { drawn, EXPERT, minesOf } from './boards.js';
import { expect, test } from './fixtures.js';
import { forward, shownPosition, solveExercise, stored, wrongCells } from './learning.js';
import { marked } from './player.js';

/** An Expert game, at the first point where single numbers run out and a cell is still safe. */
function stuck() {
  const game = new Game({ ...EXPERT, seed: 'lapse', deal: 'no-guess', grade: 'medium' });
  game.reveal(15, 8, 0);
  for (let ms = 500; hint(game.position()).pattern === 'single'; ms += 500)
    game.play({ action: 'reveal', cell: hint(game.position()).cell }, ms);
  return game;
}

function lost(ms = 0) {
  const game = stuck();
  game.play({ action: 'reveal', cell: minesOf(game.save())[0] }, ms);
  return game;
}

const setDay = (player, day) => player.page.clock.setFixedTime(new Date(`${day}T12:00Z`));
const dueRow = (player) => player.page.locator('#due-mistakes');
const openLearn = (player) => player.page.evaluate(() => location.assign('#learn'));

test.use({ timezoneId: 'UTC' });

test('the reason for a loss leads on to its mistake, which comes back when due, small and turned', async ({
  player,
  page,
  otherDevice,
}) => {
  await setDay(player, '2027-03-01');
  await player.open({ game: stuck() });
  const position = (await player.game()).position();
  await player.lose();
  await player.followLoss();
  await player.button('Practise 1 move').click();
  await expect(player.dock).toContainText(/At move \d+ you (guessed|went wrong) here/);
  await player.reload();
  await expect(marked(page, 'slip')).toHaveCount(1);
  expect(`${(await shownPosition(player)).text}\n`).toBe(position);
  await solveExercise(player);
  await expect(player.dock).toContainText('It comes back under Learn in 2 days.');
  await forward(player);
  await expect(player.dock).toContainText('You hit a mine.');
  await openLearn(player);
  await expect(dueRow(player)).toContainText('None due until Mar 3');
  await player.leavePage();

  const other = await otherDevice();
  await setDay(other, '2027-03-03');
  await other.restore(await player.backUp());
  await openLearn(other);
  await expect(dueRow(other)).toContainText('1 due');
  await dueRow(other).click();
  await expect(other.dock).toContainText('From your game of Mar 1.');
  const [{ save }] = (await stored(other)).cards;
  const { text, cells } = await shownPosition(other);
  expect([cells.length < 100, `${text}\n` === Game.load(save).position()]).toEqual([true, false]);
  await other.click((await wrongCells(other))[0]);
  await expect.poll(async () => (await stored(other)).cards[0].dueOn).toBe('2027-03-04');
  await expect(other.dock).not.toContainText('From your game');
  await other.page.keyboard.press('Escape');
  await solveExercise(other);
  await forward(other);
  await expect(dueRow(other)).toContainText('None due until Mar 4');
});

test('games from before, and a replay that the player claims, feed the queue; deleting all empties it', async ({
  player,
}) => {
  const backup = storedFixture('backup-1');
  backup.games = [{ ...backup.games[0], id: 'old', origin: 'dealt', assisted: false, day: null, save: lost().save() }];
  await player.open();
  await player.restore(JSON.stringify(backup));
  await openLearn(player);
  await expect(dueRow(player)).toContainText('1 due');
  await player.leavePage();

  await player.menu(/Open a file/);
  await player.choose('game.evf', writeFile(lost(900_000).save(), 'evf'));
  await expect(player.button('Practise 1 move')).toBeVisible();
  expect((await stored(player)).cards).toHaveLength(1);
  await player.openSheet();
  await player.sheet.getByRole('switch', { name: 'I played this game' }).check();
  await openLearn(player);
  await expect(dueRow(player)).toContainText('2 due');
  await player.leavePage();
  await player.button('Progress').click();
  await player.unfold('skills');
  await expect(player.place).toContainText(/Too few games to tell.*last 1 unaided game/s);
  await player.button('Replays').click();
  await expect(player.button('Replays')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.place).toContainText('last 1 unaided game');
  await player.pressRarer('Delete all');
  await player.button('Delete').click();
  await expect.poll(() => stored(player)).toMatchObject({ cards: [], studied: [] });
});

test('deleting a game takes its mistakes out of the queue, and Undo brings them back', async ({ player }) => {
  await player.open({ game: stuck() });
  await player.lose();
  await player.followLoss();
  await expect(player.button('Practise 1 move')).toBeVisible();
  await player.button('Progress').click();
  await player.button(/^Delete the game/).click();
  const other = await player.newTab({ address: '#learn' });
  await expect(dueRow(other)).toBeVisible();
  await expect(dueRow(other)).not.toContainText('due');
  await player.button('Undo').click();
  await expect(dueRow(other)).toContainText('1 due');
});

test('Progress names the pattern to practise, and how it has changed', async ({ player, page }) => {
  const tally = (pattern, ms) => ({
    pattern,
    seen: 4,
    missed: 0,
    logMs: 4 * Math.log(ms),
    logMsSquared: 4 * Math.log(ms) ** 2,
  });
  const game = drawn('*. .. .. .*', 2, 7);
  const backup = storedFixture('backup-1');
  const ids = [...Array(24).keys()].map(String);
  backup.games = ids.map((id) => ({ ...backup.games[0], id, origin: 'dealt', day: null, save: game.save() }));
  const studied = ids.map((id, at) => ({
    id,
    endedAt: at,
    tallies: [tally('single', 500), tally('1-1', at < 12 ? 1800 : 900), tally('1-2', 6000)],
  }));
  await player.open({
    stored: { learning: { version: 1, lessons: [], sprints: {}, claimed: [], cards: [], studied } },
  });
  await player.restore(JSON.stringify(backup));
  await player.unfold('skills');
  await expect(player.place).toContainText('Practise this next: 1-2 pattern. It takes you longer');
  await expect(player.place.getByRole('row', { name: '1-1 pattern' })).toHaveText(/96\s*100%\s*1.3\ss\s*was 1.8\ss/);
  await player.button('Practise').click();
  await expect(page).toHaveURL(/#drill=1-2$/);
});

test('a review is played on from a move, as practice, and is found again at that move after a reload', async ({
  player,
  page,
}) => {
  const game = lost();
  await player.open({ address: `#replay=${game.rewound(game.state().moves).save()}` });
  await player.watch();
  await player.button('Previous move').click();
  const heading = await player.dock.locator('b').first().innerText();
  await player.button('Play on').click();
  await expect(page.locator('#level-note')).toHaveText('Practice');
  expect((await player.game()).position()).toBe(stuck().position());
  await player.playSafely(2);
  await player.reload();
  await player.button('Back to review').click();
  await expect(player.dock).toContainText(heading);
  await player.button('Play on').click();
  await expect(page.locator('#level-note')).toHaveText('Practice');
  await player.lose();
  expect((await player.hasRecorded(2))[1]).toMatchObject({ own: true, assisted: true, origin: 'retried' });
  await player.settled();
  await player.dock.getByRole('button', { name: 'Back to review' }).click();
  await expect(player.dock).toContainText(heading);
});

test('released learning opens whole, and damage is set aside', async ({ player, page, otherDevice }) => {
  const learning = storedFixture('learning-1');
  await setDay(player, '2027-06-01');
  await player.open({ stored: { learning }, address: '#learn' });
  await expect(player.place).toContainText(/2 due.*2 of 12 done.*Your best is 14/s);
  const bookmark = JSON.stringify(storedFixture('bookmark-1'));
  await page.evaluate((text) => sessionStorage.setItem('minesweeper:bookmark', text), bookmark);
  await page.goto('about:blank');
  await player.open({ address: '#lesson=chain' });
  await expect(page.locator('#level-note')).toHaveText('3 of 6');
  learning.cards[0].save = 'junk';
  const other = await otherDevice();
  await setDay(other, '2027-06-01');
  await other.open({ stored: { learning }, address: '#mistakes' });
  await expect(other.notice).toContainText('was damaged, and has been dropped');
  await solveExercise(other);
  await other.open({ stored: { learning: { ...learning, cards: 7 } }, address: '#learn' });
  await expect(other.notice).toContainText('set aside');
  await expect(other.place).toContainText('2 of 12 done');
});
