import { Game, hint, probabilities, readFile } from '../wasm/engine.js';
import { drawn, drawnFair, EXPERT, minesOf } from './boards.js';
import { expect, LAPTOP, PHONE, test } from './fixtures.js';
import { builtScript, holdWorker } from './hindrances.js';
import { marked } from './player.js';

/** With 6 open, it shows 3 and nothing is certain. 0 is a mine, and 7 is none. */
const BLIND = '**... ..... *.... ....*';
/** With 1 and 5 open, 3 and 7 are certainly safe. 2 is no mine either, but nothing proves that. */
const SIGHTED = '*... ....';

/** A game of any size, at the point where logic first runs out. */
function stuck(level, fairness) {
  const game = new Game({ ...level, fairness, deal: 'safe', seed: 'stuck' });
  for (let safe = [0]; safe.length > 0; ) {
    for (const cell of safe) game.play({ action: 'reveal', cell });
    safe = [...probabilities(game.position()).entries()].flatMap(([cell, chance]) => (chance === 0 ? cell : []));
  }
  const odds = probabilities(game.position());
  return { game, mine: minesOf(game.save()).find((cell) => odds[cell] < 1) };
}

test('one choice sets the rule, which the bar names, and offers only what goes with it', async ({ player, page }) => {
  await player.open({ settings: { winByFlags: true, firstClick: 'random' } });
  const rules = async () => {
    const { deal, fairness, winByFlags } = (await player.game()).options();
    return [await page.locator('#level-note').textContent(), deal, fairness, winByFlags];
  };
  expect(await rules()).toEqual(['Classic', 'random', 'off', true]);
  await player.levels();
  await player.dialog.getByRole('switch', { name: 'No guessing' }).check();
  expect(await rules()).toEqual(['No guessing', 'no-guess', 'off', true]);
  await player.dialog.getByRole('radio', { name: 'Classic' }).focus();
  for (const expected of [
    ['Forgiving', 'safe', 'forgiving', false],
    ['Strict', 'safe', 'strict', false],
  ]) {
    await page.keyboard.press('ArrowDown');
    expect(await rules()).toEqual(expected);
    await expect(player.dialog.getByRole('switch', { name: 'Flags win' })).toHaveCount(Number(expected[3]));
  }
  await player.dialog.getByRole('switch', { name: 'No guessing' }).check();
  await player.closeDialog();
  await player.click(40);
  await player.shows(40, 'empty');
  await player.reload();
  expect(await rules()).toEqual(['Strict no-guess', 'no-guess', 'strict', false]);
  await player.menu(/Watch it play/);
  await expect(page.locator('#level-note')).toHaveText('No guessing');
});

test('a forced guess on a mine is spared quietly, as the engine would anywhere, and in every tab', async ({
  player,
  page,
}) => {
  const game = drawnFair('forgiving', BLIND, 6);
  await player.open({ game });
  const other = await player.newTab();
  await player.button('Hint').click();
  await expect(player.dock).toContainText('Nothing is certain, so any guess is safe here.');
  await player.closePanel();
  await player.click(0);
  await expect(player.live).toContainText('A forced guess, so it was safe. Opened');
  await expect(page.locator('#dock, .notice, dialog').locator('visible=true')).toHaveCount(0);
  expect(game.reveal(0, 0).ruling).toBe('spared');
  await other.shows(0, String(game.state().tiles[0]));
  await player.reload();
  expect(await player.mines()).toEqual(minesOf(game.save()));
});

test('once the referee is here, an Expert guess is on the board before its click has returned', async ({
  player,
  context,
}) => {
  await holdWorker(context);
  const { game, mine } = stuck(EXPERT, 'strict');
  await player.page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiateStreaming = (...all) =>
      instantiateStreaming(...all).finally(() => setTimeout(() => window.engines++));
  });
  await player.open({ game });
  await player.page.waitForFunction(() => window.engines === 2);
  const label = await player.cell(mine).evaluate((cell) => {
    cell.click();
    return cell.ariaLabel;
  });
  expect(label).toMatch(/^(\d|empty)/);
});

test('on a large board clicks wait for the ruling in order, and the clock waits too', async ({
  player,
  page,
  context,
}) => {
  await page.setViewportSize(LAPTOP);
  await page.clock.install();
  const release = await holdWorker(context);
  const { game, mine } = stuck({ width: 60, height: 42, mines: 700 }, 'forgiving');
  await player.open({ game });
  await player.activate(mine);
  await player.click(60 * 20 + 30, 'right');
  await expect(page.getByRole('progressbar', { name: 'Judging that move…' })).toBeVisible();
  const clockMs = async () => {
    await page.keyboard.press('m');
    return (await player.snapshot()).clockMs;
  };
  const held = await clockMs();
  await page.clock.runFor(1000);
  expect([await clockMs(), await player.moves()]).toEqual([held, game.state().moves]);
  release();
  await player.shows(60 * 20 + 30, 'flagged');
  const played = await player.game();
  expect(played.summary().spared).toBe(1);
  expect(played.rewound(game.state().moves + 1).summary().timeMs).toBe(held);
  await expect.poll(clockMs).toBeGreaterThan(held);
});

test('without the solver a guess is refused with the cause, and nothing is lost', async ({ player, context }) => {
  for (const name of ['solver', 'worker']) await context.route(builtScript(name), (route) => route.abort());
  await player.open({ game: drawnFair('forgiving', BLIND, 6) });
  await player.click(0);
  await expect(player.notice).toContainText('The solver could not be started');
  expect(await player.moves()).toBe(1);
  await context.unrouteAll();
  await player.click(0);
  await player.shows(0, '\\d');
});

test('a position too complex to count is left to luck, and the player is told', async ({ player }) => {
  const game = new Game({ width: 81, height: 81, mines: 1900, deal: 'safe', seed: 'lattice', fairness: 'strict' });
  game.reveal(0, 0);
  const mines = minesOf(game.save());
  const safe = [...Array(81 * 81).keys()].filter((cell) => !mines.includes(cell));
  for (const cell of safe.filter((cell) => (cell % 81) % 2 && Math.floor(cell / 81) % 2))
    game.playDecided({ action: 'reveal', cell }, {});
  const isUnjudged = (cell) => Game.load(game.save()).play({ action: 'reveal', cell }).ruling === 'unjudged';
  // The board opens at its last move.
  const cell = safe.findLast((cell) => cell < game.state().lastCell && isUnjudged(cell));
  await player.open({ game });
  await player.activate(cell);
  await expect(player.notice).toContainText('too complex to judge, so the move was left to luck');
  await player.shows(cell, '\\d');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a punished guess says so, ticks a safe cell and proves it, and undo takes its draw back', async ({
    player,
    page,
  }) => {
    const game = drawnFair('strict', SIGHTED, 1, 5);
    await player.open({ game });
    await player.tap(2);
    await expect(player.dock).toContainText('That was a guess, and the ticked cell was safe.');
    await player.shows(2, 'exploded');
    await expect(marked(page, 'safe')).toHaveAttribute('data-cell', String(hint(game.position(), 2).cell));
    await expect(player.button('Play Forgiving')).toHaveCount(0);
    await player.settled();
    await player.button('Show the proof').tap();
    await player.pageTo('are safe');
    await player.button('Done').tap();
    await expect(player.dock).toContainText(/Needless guess.*always loses under Strict/s);
    await player.closePanel();
    await player.fromSheet('Undo and practise');
    await player.shows(2, 'covered');
    expect([await player.mines(), await marked(page, 'safe').count()]).toEqual([[0], 0]);
  });

  test('a loss to a forced guess offers boards with no guessing in one tap, and a needless one does not', async ({
    player,
    page,
  }) => {
    await player.open({ game: drawn(SIGHTED, 1, 5) });
    await player.tap(0);
    await expect(player.dock).toContainText('A safe move existed');
    await expect(player.button(/never need a guess/)).toHaveCount(0);
    await page.evaluate((save) => location.assign(`#board=${save}`), drawn(BLIND, 6).save());
    await player.shows(6, '3');
    await player.tap(0);
    await expect(player.dock).toContainText('You had to guess');
    await player.settled();
    await player.button(/never need a guess/).tap();
    await expect(page.locator('#level-note')).toHaveText('No guessing');
    expect((await player.game()).state().status).toBe('ready');
  });
});

test('each rule keeps its own records, through a backup, links and files', async ({ player, otherDevice }) => {
  await player.open({ game: drawnFair('forgiving', '*. .. ..', 5) });
  await player.click(0);
  await expect(player.dock).toContainText(/You won.*Your first win at this level!.*1 forced guess was spared/s);
  await player.fromSheet('Share');
  const [board, replay] = [await player.copied(/this board/), await player.copied(/the replay/)];
  const file = readFile((await player.saveAs('Replay (EVF)')).buffer, 'game.evf');
  expect([file.won, Game.load(file.save).options().fairness]).toEqual([true, 'forgiving']);
  await player.closeDialog();
  await player.open({ game: drawn('*. .. ..', 5), address: '#unfinished' });
  await player.place.locator('.row').first().click();
  await player.click(1);
  await expect(player.dock).toContainText('Your first win under these rules!');

  const friend = await otherDevice({ address: new URL(replay).hash });
  await friend.watch();
  await expect(friend.dock).toContainText('1 forced guess was spared. The player took no risks.');
  await friend.button('Previous move').click();
  await expect(friend.dock).toContainText(/Forced guess.*spared by the rule/s);
  await friend.button('Why?').click();
  await expect(friend.dock).toContainText('No cell was certainly safe');
  await friend.page.goto(board);
  await expect(friend.page.locator('#level-note')).toHaveText('Forgiving');
  await friend.restore(await player.backUp());
  await expect(friend.place.getByLabel('Level and rules').locator('option')).toHaveText([
    '2×3 · 1 · first click may lose (1)',
    '2×3 · 1 · forgiving · first click may lose (1)',
  ]);
  // The game as it was played has taken the place of its replay.
  await friend.hasRecorded(2);
});

test('a needless guess that loses under Forgiving ticks a safe cell, and the odds say that a rule comes on top', async ({
  player,
  page,
}) => {
  await player.open({ game: drawnFair('forgiving', SIGHTED, 1, 5) });
  await player.click(0);
  await expect(player.dock).toContainText('That guess was not forced: the ticked cell was safe.');
  await expect(marked(page, 'safe')).toHaveCount(1);
  await player.follow(drawnFair('strict', BLIND, 6));
  await player.menu(/Show odds/);
  await expect(player.live).toContainText('the odds before the rule: a forced guess is safe, and any other loses');
});
