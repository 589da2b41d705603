import { readFileSync } from 'node:fs';
import { Game, hint } from '../wasm/engine.js';
import { inJournal, minesOf, savedGame } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';

const SAVES = JSON.parse(readFileSync(new URL('../../www/game/path-puzzles.json', import.meta.url))).flatMap(
  ({ puzzles }) => puzzles,
);

/** What a browser holds in which these puzzles were solved. */
function solved(...numbers) {
  const rows = numbers.map((number) => {
    const game = Game.load(SAVES[number - 1]);
    while (game.state().status === 'playing') game.play({ action: 'reveal', cell: hint(game.position()).cell }, 1000);
    return inJournal(
      savedGame(game, { origin: 'puzzle', series: { id: 'path', number, title: '' }, endStamp: number }),
    );
  });
  return Object.assign({}, ...rows);
}

const isAt = (player, number) => expect(player.page.locator('#level-name')).toHaveText(`Puzzle ${number}`);
const stop = (player, number) => player.page.locator(`#path-${number}`);

test('the path shows each solve and what is next, locks nothing, and leaves the levels’ figures alone', async ({
  player,
  page,
}) => {
  await player.open({ address: '#puzzle-levels' });
  await expect(page.locator('.stops button')).toHaveCount(100);
  await page.locator('#next-on-path').click();
  await isAt(player, 1);
  await player.solve();
  await expect(player.dock).toContainText('First pairs: 1 of 10 solved, 1 clean');
  await player.press('Next puzzle');
  await isAt(player, 2);
  await player.activate(minesOf(SAVES[1])[0]);
  await expect(page.locator('#level')).toContainText('1 slip');
  // To skip it, and come back, wipes out no slip.
  await player.press('New game');
  await isAt(player, 3);
  await player.visit('#puzzle=2');
  await player.reload();
  await expect(page.locator('#level')).toContainText(/Puzzle 2.*1 slip/s);
  await player.solve();

  await player.press('Puzzles');
  await expect(stop(player, 1)).toHaveAccessibleName('Puzzle 1, clean');
  await expect(stop(player, 2)).toHaveAccessibleName('Puzzle 2, solved with a slip or help');
  await expect(stop(player, 3)).toHaveAttribute('aria-current', 'step');
  await expect(page.locator('#tier-1')).not.toContainText('solved');
  await stop(player, 91).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await isAt(player, 97);
  expect((await player.snapshot()).save).toBe(SAVES[96]);
  await player.menu(/^Share/);
  expect(await player.copied(/Send this puzzle/)).toMatch(/#puzzle=97$/);
  await player.closeDialog();
  await player.visit('#puzzle=101');
  await expect(player.notice).toContainText('puzzles 1 to 100');

  await player.press('Progress');
  await expect(player.place).toContainText(/The path \(2\).*Solves2Clean1.*Puzzle 2 · 1 slip/s);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a chapter’s last solve ends it, once, and leads on to the next', async ({ player, page }) => {
    await player.open({ stored: solved(1, 2, 3, 5, 6, 7, 8, 9, 10), address: '#puzzle=4' });
    await isAt(player, 4);
    await player.solve();
    await expect(player.dialog).toContainText(/Chapter 1 complete!.*10 of 10 solved, 10 clean.*Chapter 2/);
    await player.closeDialog();
    await player.fromSheet('Solve it again');
    await player.solve();
    await expect(player.dock).toContainText('10 of 10 solved');
    await expect(page.locator('dialog')).toHaveCount(0);
    await page.locator('#to-puzzles').tap();
    await expect(page.locator('#next-on-path')).toContainText('Puzzle 11');
    await stop(player, 11).scrollIntoViewIfNeeded();
    await player.settled();
    await stop(player, 11).tap();
    await isAt(player, 11);
  });
});
