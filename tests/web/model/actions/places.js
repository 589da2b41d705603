/** Going to other places, and back. */
import { expect } from '../../fixtures.js';
import { pick, twice } from '../world.js';

export const ANYWHERE = {
  async toPlay(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    await twice(tab, world.place('Play'), n);
    await expect(tab.page.locator('#to-play')).toHaveAttribute('aria-current', 'page');
    if (!game.day && !game.isPuzzle) expect((await tab.snapshot()).id).toBe(game.id);
  },
};

export const ONLINE = {
  async daily(world, n) {
    await world.toGame(n);
    if (n % 2) await world.tab.visit('#daily');
    else await world.through('Daily', '#open-daily', n);
    const today = await world.tab.page.evaluate(() => new Date().toLocaleDateString('sv'));
    await expect.poll(async () => (await world.tab.snapshot()).provenance).toMatchObject({ day: today, tier: null });
    await expect(world.tab.page.locator('#level-name')).toHaveText(/^Daily/);
  },
  async dailyPuzzle(world, n) {
    await world.toGame(n);
    // Two Mondays, whose puzzles are small.
    await world.tab.visit(`#daily-puzzle=${pick(['2020-03-02', '2020-03-09'], n)}`);
    await expect(world.tab.page.locator('#level')).toHaveText(new RegExp(`Daily puzzle\\s+Mar ${pick([2, 9], n)}`));
  },
  async calendar(world, n) {
    await world.toGame(n);
    await world.tab.visit('#calendar');
    await expect(world.tab.place).toContainText('Best streak');
  },
  async puzzles(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.through('Puzzles', '#next-puzzle', n);
    await expect(tab.page.locator('#level-name')).toHaveText('Puzzle');
    await world.toGame(n);
    const tier = pick([1, 2], n);
    await tab.page.locator('#level').click();
    await twice(tab, tab.page.locator(`#tier-${tier}`), n);
    await expect(tab.page.locator('#level-note')).toContainText(pick(['Easy', 'Medium'], n));
  },
  async path(world, n) {
    const number = 1 + (n % 3);
    await world.toGame(n);
    await world.through('Puzzles', `#path-${number}`, n);
    await expect(world.tab.page.locator('#level-name')).toHaveText(`Puzzle ${number}`);
  },
  async maker(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.tab.visit('#puzzle-maker');
    await expect(tab.page.locator('#grade')).not.toBeEmpty();
    const before = await tab.cell(n % 36).getAttribute('aria-label');
    await tab.activate(n % 36);
    await tab.shows(n % 36, before.startsWith('covered mine') ? 'covered,' : 'covered mine');
  },
  async visit(world, n) {
    const place = pick(['analysis', 'watch'], n);
    await world.tab.visit(`#${place}`);
    await expect(world.tab.dock).toHaveAttribute('data-panel', place);
  },
  /** Makes a move in a lesson, a drill or a sprint, which must never reach the game that waits. */
  async learn(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.through('Learn', pick(['#lesson-flags', '#drill-mix', '#sprint-mix'], n), n);
    await expect(tab.page.locator('#dock[data-panel=exercise]')).toBeVisible();
    await world.bringIntoView(n % 16);
    await tab.activate(n % 16);
  },
  async lookAtProgressAndGoBack(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await twice(tab, world.place('Progress'), n);
    await expect(tab.place).toContainText('Your data');
    await tab.page.goBack();
    // It may lead to another page, such as the Learn from which a drill was begun.
    await expect(tab.place.filter({ hasText: 'Your data' })).toHaveCount(0);
  },
};
