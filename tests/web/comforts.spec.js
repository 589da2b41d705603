import { Game } from '../wasm/engine.js';
import { drawn, EXPERT } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { builtScript, holdBack, SCRIPTS } from './hindrances.js';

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
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  for (const name of ['solver', 'worker']) expect(fetched).not.toContainEqual(expect.stringMatching(builtScript(name)));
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
  await player.open({ game: expert(), settings: { dimNumbers: true, markOverflagged: true, autopilot: true } });
  await expect(player.live).toContainText('Autopilot opened');
  const painted = await player.picture();
  await player.reload();
  await expect(page.getByRole('gridcell', { name: ', done,' }).first()).toBeAttached();
  expect(await player.picture()).toBe(painted);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap, a click or a key on a number flags its mines, and the game has records of its own', async ({
    player,
  }) => {
    const firstRow = async () => [...(await player.game()).state().tiles.subarray(0, 4)];
    await player.open({ game: drawn(ROWS, 8, 1), settings: { flagAround: true, leftChords: false } });
    await player.tap(1);
    await expect(player.live).toHaveText('Flagged, 1 mine left');
    await player.tap(10);
    await expect(player.live).toContainText('do not match');
    expect(await firstRow()).toEqual([10, 2, 10, 9]);
    await player.win();
    expect((await player.hasRecorded(1))[0]).toMatchObject({ assisted: false, rules: { flagAround: true } });

    for (const press of [() => player.click(1), () => player.cell(1).press('Enter')]) {
      await player.follow(drawn(ROWS, 8, 1));
      await press();
      expect(await firstRow()).toEqual([10, 2, 10, 9]);
    }
  });
});

const ROUND_MS = 70;
const tilesOf = (game) => [...game.state().tiles];

/** Stops the clock after autopilot's first round. From then on it is there, so that it rests only if it means to. */
async function flyOneRound(player, game) {
  await player.stopClock();
  await player.open({ game, settings: { autopilot: true } });
  game.autopilot();
  await expect
    .poll(async () => {
      await player.page.clock.runFor(ROUND_MS);
      return tilesOf(await player.game());
    })
    .toEqual(tilesOf(game));
}

test('autopilot plays round by round, mends a wrong flag, rests when paused, and lets the player go on', async ({
  player,
  page,
  context,
}) => {
  const [game, settled] = [expert(), expert()];
  while (settled.autopilot().length > 0);
  const safe = settled.state().tiles.findIndex((tile, cell) => tile < 9 && game.state().tiles[cell] === 9);
  game.play({ action: 'flag', cell: safe });
  await flyOneRound(player, game);
  await page.keyboard.press('p');
  await page.clock.runFor(10 * ROUND_MS);
  expect(tilesOf(await player.game())).toEqual(tilesOf(game));
  await page.keyboard.press('p');

  // A request of the player's is not dropped for autopilot's moves.
  const release = await holdBack(context, SCRIPTS);
  await player.button('Progress').press('Enter');
  await page.clock.runFor(ROUND_MS);
  expect(game.autopilot()).not.toHaveLength(0);
  expect(tilesOf(await player.game())).toEqual(tilesOf(game));
  release();
  await expect(player.place).toContainText('Your data');

  const other = await player.newTab();
  await player.leavePage();
  await page.clock.resume();
  for (const tab of [player, other]) await expect.poll(async () => tilesOf(await tab.game())).toEqual(tilesOf(settled));

  await player.lose();
  const [entry] = await player.hasRecorded(1);
  expect(entry).toMatchObject({ assisted: false, clicks: 3, rules: { autopilot: true } });
  await player.button('Progress').click();
  await expect(player.place.getByLabel('Level and rules')).toHaveText('Expert · autopilot (1)');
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
  await flyOneRound(player, expert());
  await page.evaluate(() => location.assign('#daily'));
  await expect(page.locator('#level-name')).toHaveText(/^Daily/);
  await page.clock.runFor(10 * ROUND_MS);
  expect(await player.moves()).toBe(1);
  await page.clock.resume();
  await player.win();
  await player.settled();
  await player.button('Share').click();
  expect(await player.copied(/result/)).toMatch(/on try 1 \(autopilot\)/);
});

test('autopilot rests while a hint is read, and the result and the review name it', async ({ player, page }) => {
  const game = expert();
  await flyOneRound(player, game);
  await page.keyboard.press('h');
  await expect(page.locator('#page-forward')).toBeVisible();
  await page.clock.runFor(10 * ROUND_MS);
  expect(tilesOf(await player.game())).toEqual(tilesOf(game));
  await page.clock.resume();
  await player.closePanel();
  await expect(player.live).toContainText('Autopilot opened');
  await player.win();
  await expect(player.dock).toContainText('With autopilot.');
  await player.settled();
  await player.review();
  await expect(player.dock).toContainText(/Won in.*With autopilot\./);
  await player.openSheet();
  await expect(player.sheet).toContainText(/With the mines known, \d+ clicks clear this board/);
});
