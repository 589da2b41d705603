import { Game } from '../wasm/engine.js';
import { drawn, EXPERT } from './boards.js';
import { expect, PHONE, test } from './player.js';

/** With 8 open, the 1 in cell 4 touches 0 and 1; 0, 2 and 11 are the mines. */
const ROWS = '*.*. .... ...*';

function expert() {
  const game = new Game({ ...EXPERT, seed: 'pilot 5' });
  game.reveal(15, 8);
  return game;
}

test('comforts are off, and not fetched, until they are switched on', async ({ player, page }) => {
  await player.open({ game: drawn(ROWS, 8, 1) });
  await player.click(1);
  await player.click(0, 'right');
  await expect(player.cell(4)).toHaveAccessibleName('1, row 2, column 1');
  await player.shows(2, 'covered');
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(fetched).not.toMatch(/referee|comforts|worker/);
  expect((await player.snapshot()).save).toMatch(/^1\./);
});

test('spent and overflagged numbers are drawn and read out, and are no help', async ({ player }) => {
  await player.open({ game: drawn(ROWS, 8) });
  await player.click(0, 'right');
  await player.click(1, 'right');
  const pictures = [await player.picture()];
  await player.setComfort('Mark too many flags', true);
  await player.shows(4, '1, too many flags');
  pictures.push(await player.picture());
  await player.click(1, 'right');
  await player.click(1);
  await player.shows(4, '1, row');
  await player.setComfort('Dim finished numbers', true);
  await player.reload();
  await player.shows(4, '1, done');
  expect(pictures[1]).not.toBe(pictures[0]);
  await player.win();
  await player.shows(4, '1, row');
  const [{ assisted, rules, save }] = await player.hasRecorded(1);
  expect([assisted, Object.keys(rules).length, save[0]]).toEqual([false, 6, '1']);
});

test('what is painted move by move with dimmed numbers is what a fresh page paints', async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open({ game: expert(), settings: { dimNumbers: true, markOverflagged: true, autopilot: true } });
  await expect(player.live).toContainText('Autopilot opened');
  const painted = await player.picture();
  await player.reload();
  await expect(page.getByRole('gridcell', { name: ', done,' }).first()).toBeAttached();
  expect(await player.picture()).toBe(painted);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [how, press] of Object.entries({
    tap: (player) => player.tap(1),
    'click that does not chord': (player) => player.click(1),
    key: (player) => player.cell(1).press('Enter'),
  })) {
    test(`a ${how} on a number flags its mines, and the game has records of its own`, async ({ player }) => {
      await player.open({ game: drawn(ROWS, 8, 1), settings: { flagAround: true, leftChords: false } });
      await press(player);
      await expect(player.live).toHaveText('Flagged, 1 mine left');
      await player.tap(10);
      await expect(player.live).toContainText('do not match');
      expect([...(await player.game()).state().tiles.subarray(0, 4)]).toEqual([10, 2, 10, 9]);
      await player.win();
      expect((await player.hasRecorded(1))[0]).toMatchObject({ assisted: false, rules: { flagAround: true } });
    });
  }
});

test('autopilot plays round by round, mends a wrong flag, rests when paused, and lets the player go on', async ({
  player,
  page,
}) => {
  const [game, settled] = [expert(), expert()];
  let rounds = 0;
  while (settled.autopilot().length > 0) rounds++;
  const safe = settled.state().tiles.findIndex((tile, cell) => tile < 9 && game.state().tiles[cell] === 9);
  game.play({ action: 'flag', cell: safe });
  await player.open({ game });
  await page.keyboard.press('p');
  await player.setComfort('Autopilot', true);
  await page.waitForTimeout(300);
  expect(await player.moves()).toBe(2);

  await page.evaluate(() => {
    window.counts = new Set();
    const note = () =>
      window.counts.add(JSON.parse(sessionStorage['minesweeper:game']).save) && requestAnimationFrame(note);
    note();
  });
  const other = await player.newTab();
  await player.button('Resume').first().click();
  // A request of the player's is not dropped for autopilot's moves.
  await page.keyboard.press('?');
  await expect(player.dialog).toContainText('Keys');
  await player.closeDialog();
  const tiles = async (tab) => [...(await tab.game()).state().tiles];
  for (const tab of [player, other]) await expect.poll(() => tiles(tab)).toEqual([...settled.state().tiles]);
  expect(await page.evaluate(() => window.counts.size)).toBeGreaterThan(Math.min(3, rounds / 2));

  await player.lose();
  const [entry] = await player.hasRecorded(1);
  expect(entry).toMatchObject({ assisted: false, clicks: 3, rules: { autopilot: true } });
  await player.button('Progress').click();
  await expect(player.dialog.getByLabel('Level and rules')).toHaveText('Expert · autopilot (1)');
});

test('a game that is lost before autopilot had anything to do is still not a plain one', async ({ player }) => {
  await player.open({ game: drawn('**... ..... *.... ....*', 6), settings: { autopilot: true } });
  await player.click(0);
  expect((await player.hasRecorded(1))[0].rules.autopilot).toBe(true);
});

test('on the daily board autopilot waits for the first move, and the result to paste names it', async ({
  player,
  page,
}) => {
  await player.open({ settings: { autopilot: true }, address: '#daily' });
  await page.waitForTimeout(300);
  expect(await player.moves()).toBe(1);
  await player.win();
  await player.settled();
  await player.button('Share').click();
  await expect(player.dialog.locator('textarea')).toHaveValue(/on try 1 \(autopilot\)/);
});

test('autopilot rests while a hint is read, and the result and the review name it', async ({ player, page }) => {
  await player.open({ game: expert() });
  await player.button('Hint').click();
  await expect(page.locator('#page-forward')).toBeVisible();
  await player.setComfort('Autopilot', true);
  await page.waitForTimeout(400);
  expect(await player.moves()).toBe(1);
  await player.closePanel();
  await expect(player.live).toContainText('Autopilot opened');
  await player.win();
  await expect(player.dock).toContainText('With autopilot.');
  await player.settled();
  await player.button('Review').click();
  await expect(player.dock).toContainText(/Won in.*With autopilot\./);
});
