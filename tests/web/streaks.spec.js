/** A streak follows from the games alone, so the same games give the same one on every device. */
import { drawn } from './boards.js';
import { expect, test } from './fixtures.js';

/** So dense that no first click wins. */
const settings = { level: { width: 5, height: 5, mines: 12 } };

async function startNext(player) {
  await player.page.keyboard.press('F2');
  await player.shows(12, 'covered');
}

/** Plays `w` a win and `g` a game that is given up, and leaves a fresh board. */
async function play(player, games) {
  for (const game of games) {
    await player.activate(12);
    if (game === 'w') await player.win();
    await startNext(player);
  }
}

const hasStreaks = (player, streak, best) => player.hasFigures(new RegExp(`Streak${streak}Best streak${best}(?!\\d)`));

test('a game under way in a backup is not given up by the restore', async ({ player, otherDevice }) => {
  await play(await player.open({ settings }), 'www');
  await player.activate(12);
  const elsewhere = await otherDevice();
  await elsewhere.restore(await player.backUp());
  await elsewhere.leavePage();
  await elsewhere.reload();
  await hasStreaks(elsewhere, 3, 3);
});

test('a friend’s replay, and playing on from it, leave the streak alone, and lead back to the game that waits', async ({
  player,
  page,
}) => {
  await play(await player.open({ settings }), 'ww');
  await player.activate(12);
  const { id } = await player.snapshot();
  await page.evaluate((save) => location.assign(`#replay=${save}`), drawn('*. .. .. .*', 2, 7).save());
  await player.watch();
  await player.button('Previous move').click();
  await player.button('Play on').click();
  await expect(page.locator('#level-note')).toHaveText('Practice');
  await player.button('Back to review').click();
  await expect(player.dock).toContainText('Accuracy');
  await player.closePanel();
  await player.button('Resume').last().click();
  expect((await player.snapshot()).id).toBe(id);
  await hasStreaks(player, 2, 2);
});

test('a give-up stays where it was when the game after it is deleted', async ({ player }) => {
  await play(await player.open({ settings }), 'wwgww');
  await player.button('Progress').click();
  await player
    .button(/^Delete the game/)
    .nth(1)
    .click();
  await player.listsFigures(/Played3Won3.*Streak1Best streak2/);
});

test('a give-up while the clock was a year ahead does not end the streak that follows', async ({ player, page }) => {
  await play(await player.open({ settings }), 'w');
  await page.clock.setFixedTime(Date.now() + 365 * 86_400_000);
  await play(player, 'g');
  await page.clock.setFixedTime(Date.now());
  await player.reload();
  await play(player, 'wwww');
  await hasStreaks(player, 4, 4);
});

test('a loss after a hint ends the streak, and is not called a give-up', async ({ player, page }) => {
  await play(await player.open({ settings }), 'w');
  await player.activate(12);
  await page.keyboard.press('h');
  await expect(page.locator('#page-forward')).toBeVisible();
  await player.lose();
  await player.button('Progress').click();
  await player.listsFigures('Streak0Best streak1');
  await expect(player.place).not.toContainText('given up');
});

test('an untouched board is no give-up, help does not excuse one, and one that is won after all is forgiven', async ({
  player,
  page,
}) => {
  await play(await player.open({ settings }), 'w');
  await startNext(player);
  await play(player, 'w');
  await hasStreaks(player, 2, 2);
  await player.activate(12);
  await page.keyboard.press('h');
  await expect(page.locator('#page-forward')).toBeVisible();
  await startNext(player);
  await player.hasFigures(/given up.*Streak0Best streak2/);
  await play(player, 'wg');
  await (await player.unfinished()).first().click();
  await player.shows(12, 'empty');
  await player.win();
  await hasStreaks(player, 2, 2);
});

test('the result on the board stops naming a best time that has been deleted', async ({ player }) => {
  await player.open({ settings });
  await player.activate(12);
  await player.win();
  await expect(player.dock).toContainText('first win');
  await player.button('Progress').click();
  await player.button(/^Delete the game/).click();
  await expect(player.button('Play a game')).toBeVisible();
  await expect(player.place.locator(':focus')).toHaveCount(1);
  await player.leavePage();
  await expect(player.dock.locator('.praise')).toHaveText('');
});

test('deleting a level’s last game does not bring another level’s bins under the pointer', async ({ player, page }) => {
  await play(await player.open({ settings }), 'w');
  await page.keyboard.press('1');
  await player.shows(80, 'covered');
  await player.activate(40);
  await player.lose();
  await player.button('Progress').click();
  await player.button(/^Delete the game/).click();
  await player.listsFigures('Played0');
  await expect(player.button(/^Delete the game/)).toHaveCount(0);
  await player.button('Undo').click();
  await player.listsFigures('Played1');
});
