/** The ways to put another game on the board. */
import { expect } from '../../fixtures.js';
import { pick, twice } from '../world.js';
import { showsAnotherGame } from './steps.js';

/** A double press on a control that puts another game on the board. */
const replacing = (find) => async (world, n) => {
  const game = await world.toGame(n);
  const control = await find(world, game, n);
  if (!control) return;
  await twice(world.tab, control, n);
  await showsAnotherGame(world.tab, game);
};

/** Among puzzles, New game skips the one on the board for the next, which takes the solver. A rematch takes a script. */
const findNewGame = ({ tab, model }, game) =>
  (model.isOnline || !(game.isInMatch || (game.isPuzzle && !game.day))) && tab.page.locator('#new-game');

export const ANYWHERE = {
  newGame: replacing(findNewGame),
  playAgain: replacing(async (world, game, n) => {
    if (!game.isOver) return;
    await world.toResult(n);
    // A cleared daily board offers Share instead, and another try at a lost one may need the network.
    const again = world.tab.dock.getByRole('button', {
      name: world.model.isOnline ? /^(Play again|Try again|Next puzzle|Try another board)$/ : 'Play again',
    });
    return (await again.count()) > 0 && again;
  }),
  retry: replacing(async (world, game, n) => {
    if (!game.isOver || game.isInMatch) return;
    await world.toResult(n);
    await world.tab.openSheet();
    return world.tab.button(game.isPuzzle ? 'Solve it again' : 'Retry this board');
  }),
  async levelKey(world, n) {
    const game = await world.toGame(n);
    const [key, width] = pick(Object.entries({ 1: 9, 2: 16, 3: 30 }), n);
    await world.tab.page.keyboard.press(key);
    await showsAnotherGame(world.tab, game);
    expect((await world.tab.game()).options().width).toBe(width);
  },
  async holdAndRestart(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    if (game.isPuzzle || game.isInMatch) return;
    await world.bringIntoView(0);
    await tab.hover(0);
    await tab.page.mouse.down();
    await tab.page.evaluate(() => document.activeElement.blur());
    await tab.page.keyboard.press('F2');
    await tab.page.mouse.up();
    await showsAnotherGame(tab, game);
  },
};

export const ONLINE = {
  level: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    return tab.dialog.getByRole('button', { name: pick([/^Beginner/, /^Beginner/, /^Intermediate/], n) });
  }),
  rule: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.unfold('more-rules');
    await tab.dialog.getByRole('radio', { name: pick(['Forgiving', 'Strict', 'Forgiving', 'Classic'], n) }).check();
    return tab.dialog.getByRole('button', { name: /^Beginner/ });
  }),
  shape: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.dialog.getByRole('radio', { name: pick(['Hexagons', 'No edges', 'Knight', 'Squares'], n) }).check();
    return tab.dialog.getByRole('button', { name: /^Beginner/ });
  }),
  /** Sets or lifts a range of 3BV that most boards meet, and starts a game under it. */
  range: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.dialog.getByRole('radio', { name: 'Squares' }).check();
    const least = tab.dialog.getByLabel('At least');
    await expect(least).toBeAttached();
    if (!(await least.isVisible())) await tab.dialog.getByText('For speed players').click();
    await least.fill(pick(['', '9'], n));
    return tab.dialog.getByRole('button', { name: /^Speed 8/ });
  }),
  async resume(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    const game = pick(model.unfinished, n);
    if (!game) return;
    await twice(tab, await world.rowOf(game.id), n);
    await expect.poll(async () => (await tab.snapshot()).id).toBe(game.id);
  },
};
