import { deal, hint } from '../wasm/engine.js';
import { EXPERT } from './boards.js';
import { expect, test } from './fixtures.js';
import { holdWorker } from './hindrances.js';

async function slowWorker(context, player) {
  const release = await holdWorker(context);
  await player.open({ settings: { level: EXPERT, noGuess: true } });
  return release;
}

test('the choice deals the board that the seed gives anywhere, of the grade asked, and logic clears it', async ({
  player,
  page,
}) => {
  await player.open({ settings: { level: { width: 16, height: 16, mines: 40 } } });
  await player.levels();
  await page.getByRole('switch', { name: 'No guessing' }).check();
  await player.dialog.getByLabel('Reasoning').selectOption('hard');
  await page.keyboard.press('Escape');
  await player.click(0);
  await player.shows(0, 'empty');
  await expect(page.locator('#level')).toContainText('No guessing');
  const game = await player.game();
  expect(game.state().certificate.grade).toBe('hard');
  expect(await player.mines()).toEqual([...deal(game.options(), 0, 0)].sort((a, b) => a - b));
  while (game.state().status === 'playing') {
    const { kind, cell } = hint(game.position());
    expect(kind).toBe('safe');
    game.play({ action: 'reveal', cell });
  }
  await player.win();
});

test('a slow deal shows progress, and plays the clicks made before that, and the flags since', async ({
  player,
  page,
  context,
}) => {
  const release = await slowWorker(context, player);
  await player.activateAll([255, 254]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await player.click(256, 'right');
  await player.click(0);
  release();
  await player.shows(255, 'empty');
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect((await player.game()).summary()).toMatchObject({ left: 2, right: 1 });
});

test('a cancelled deal keeps the flags, and a new game gets none of the old one’s clicks', async ({
  player,
  context,
}) => {
  const release = await slowWorker(context, player);
  await player.click(255);
  await player.click(0, 'right');
  await player.button('Cancel').click();
  await player.shows(0, 'flagged');
  await player.click(255);
  await player.button('New game').click();
  release();
  await player.click(0);
  await player.shows(0, 'empty');
  expect((await player.game()).state()).toMatchObject({ moves: 1, firstCell: 0 });
});

test('where no board is found it says so, and offers only what works', async ({ player, page }) => {
  // In a single row no two numbers share a covered cell, so no board needs a pair.
  await player.open({ settings: { level: { width: 12, height: 1, mines: 3 }, noGuess: true, grade: 'medium' } });
  await player.click(0);
  await expect(player.dialog).toContainText('No board found', { timeout: 60_000 });
  await expect(player.button('Take any grade')).toBeVisible();
  await expect(player.button(/^Try \d+ mines/)).toHaveCount(0);
  await player.button('Play an ordinary board').click();
  await player.click(0);
  await player.shows(0, 'empty');
  expect((await player.game()).options().deal).toBe('opening');
  await player.levels();
  await expect(page.getByRole('switch', { name: 'No guessing' }), 'that was for one board').toBeChecked();
});
