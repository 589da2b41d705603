/** What happens to the tabs, the browser and the device, and the backups that guard against it. */
import { pick } from '../world.js';

const WINDOWS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1366, height: 768 },
];
const MAX_TABS = 3;

export const ANYWHERE = {
  async hide({ tab }) {
    await tab.setHidden(true);
    await tab.setHidden(false);
  },
  /** A year ahead, a year behind, tomorrow, or right again. */
  changeClock: (world, n) => world.shiftClock(pick([365, -365, 1, 0], n) * 86_400_000),
  rotate: ({ tab }, n) => tab.page.setViewportSize(pick(WINDOWS, n)),
  switchTab(world, n) {
    world.tab = pick(world.tabs, n);
  },
  async closeTab(world) {
    if (world.tabs.length === 1) return;
    await Promise.all([world.tab.page.waitForEvent('close'), world.tab.page.close({ runBeforeUnload: true })]);
    world.tabs = world.tabs.filter((tab) => tab !== world.tab);
    [world.tab] = world.tabs;
  },
  async cutOrMendNetwork({ context, model }) {
    model.isOnline = !model.isOnline;
    await context.setOffline(!model.isOnline);
  },
};

export const ONLINE = {
  reload: ({ tab }) => tab.reload(),
  /** Every step ends once the database has its games, so nothing at all may be lost. */
  async kill(world) {
    await world.device.kill();
    await world.start();
  },
  newTab: (world) => world.tabs.length < MAX_TABS && world.openTab(),
  async backUp(world, n) {
    await world.toGame(n);
    world.model.backups.push(await world.tab.backUp());
  },
  async restore(world, n) {
    await world.toGame(n);
    if (world.model.backups.length === 0) return;
    await world.tab.restore(pick(world.model.backups, n));
  },
  /** The browser erases the site, just after a backup. */
  async eraseAndRestore(world, n) {
    await ONLINE.backUp(world, n);
    await world.device.kill();
    world.device.erase();
    await world.start();
    await world.tab.restore(world.model.backups.at(-1));
  },
};
