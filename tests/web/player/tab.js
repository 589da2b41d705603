/** A tab of the browser: loading the page, and its address, clock and random numbers. */
import { expect } from '@playwright/test';
import { inJournal, savedGame } from '../boards.js';
import { Hands } from './hands.js';

/** Runs in the page, before its own scripts. */
function store({ values, tab }) {
  if (location.protocol === 'about:') return;
  for (const [name, value] of Object.entries(values)) {
    localStorage.setItem(`minesweeper:${name}`, typeof value === 'string' ? value : JSON.stringify(value));
  }
  if (tab) sessionStorage.setItem('minesweeper:tab', JSON.stringify(tab));
}

export class Tab extends Hands {
  constructor(page, site) {
    super(page);
    this.site = site;
  }

  /** Opens the page, with `game`, its `facts` and `settings` as if a reload had left them. */
  async open({ game, facts, settings, stored = {}, address = '' } = {}) {
    const saved = game && savedGame(game, facts);
    if (saved) Object.assign(stored, inJournal(saved));
    const tab = saved && { version: 1, game: saved.id };
    if (settings) stored.settings = { version: 1, values: settings };
    const seeding = Object.keys(stored).length > 0 && (await this.page.addInitScript(store, { values: stored, tab }));
    // An address that differs only in its fragment would not load the page anew.
    if (seeding && this.page.url().startsWith(this.site)) await this.page.goto('about:blank');
    await this.page.goto(this.site + address);
    if (seeding) await seeding.dispose();
    await this.ready();
    return this;
  }

  async ready() {
    await this.appears('#app.ready');
    await expect(this.page.locator('#app.ready')).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Another tab of the same browser. */
  async newTab(how) {
    return new this.constructor(await this.page.context().newPage(), this.site).open(how);
  }

  /** Goes to an address without loading the page again. */
  visit(fragment) {
    return this.page.evaluate((address) => location.assign(address), fragment);
  }

  /** Makes the page's boards and ids repeat, through reloads too. Call it before opening the page. */
  seed(seed) {
    return this.page.addInitScript((start) => {
      crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        for (const at of bytes.keys()) {
          sessionStorage.random = (Math.imul(sessionStorage.random ?? start, 1_664_525) + 1_013_904_223) >>> 0;
          bytes[at] = sessionStorage.random >>> 24;
        }
        return array;
      };
    }, seed);
  }

  /**
   * Stops timers, frames and the times of events in every tab, until `page.clock` runs them. A page that is open must
   * have had `page.clock.install()` before it opened, or its time would start again from zero.
   */
  async stopClock() {
    const [{ clock }, now] = [this.page, Date.now()];
    // `pauseAt` fails on a moment that has passed, so the date is held still while it is called.
    await clock.setFixedTime(now);
    await clock.pauseAt(now);
    await clock.setSystemTime(now);
  }

  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}
