/** The tabs of one run, and the ways in which its player gets about them. */
import { dealInRange } from '../../wasm/engine.js';
import { expect } from '../fixtures.js';
import { Player } from '../player.js';

export const pick = (choices, n) => choices[n % choices.length];
const by = (n) => pick(['mouse', 'touch'], n >> 3);
export const twice = (tab, target, n) => tab.pressTwice(target, { by: by(n), gapMs: 120 + (n % 41) });
export const isShown = (tab, selector) => tab.page.locator(selector).isVisible();

/** Runs in the page. */
function shiftDate(ms) {
  window.TrueDate ??= Date;
  const now = () => window.TrueDate.now() + ms;
  window.Date = new Proxy(window.TrueDate, {
    construct: (TrueDate, parts) => new TrueDate(...(parts.length > 0 ? parts : [now()])),
    get: (TrueDate, name) => (name === 'now' ? now : TrueDate[name]),
  });
}

/**
 * Runs in the page. Settings are in Web Storage, so a killed browser may forget that an aid was switched off again, or
 * that the language went back to English. A reload forgets nothing.
 */
function resetSettings() {
  const isNewVisit = location.protocol === 'http:' && performance.getEntriesByType('navigation')[0].type !== 'reload';
  const stored = isNewVisit && localStorage.getItem('minesweeper:settings');
  if (!stored) return;
  const unaided = stored.replace(/"(autopilot|flagAround|livePace)":true/g, '"$1":false');
  localStorage.setItem('minesweeper:settings', unaided.replace(/"language":"(ar|de)"/, '"language":"en"'));
}

export class World {
  tabs = [];
  #opened = 0;

  /** How far the device's clock is off. */
  #clockShift = 0;

  constructor(device, site, model, seed) {
    Object.assign(this, { device, site, model, seed });
  }

  get context() {
    return this.device.context;
  }

  /** Starts the browser, with one tab. */
  async start() {
    await this.device.start();
    await this.context.addInitScript(resetSettings);
    this.tabs = [];
    await this.shiftClock(this.#clockShift);
    await this.openTab();
  }

  /** Only the date changes: timers, and the times of events, go on as they were. */
  async shiftClock(ms) {
    this.#clockShift = ms;
    await this.context.addInitScript(shiftDate, ms);
    for (const { page } of this.tabs) await page.evaluate(shiftDate, ms);
  }

  /** Its boards and ids come from the run's seed, so that a failure repeats. */
  async openTab(address = '') {
    this.tab = new Player(await this.context.newPage(), this.site);
    await this.tab.seed(this.seed * 1000 + this.#opened++);
    await this.tab.open({ address });
    this.tabs.push(this.tab);
  }

  /** Clears whatever lies over the player's game, with double presses, and returns that game. */
  async toGame(n) {
    const { tab } = this;
    const closer = (row) => tab.page.locator(`${row} > button`).last();
    while (await isShown(tab, 'dialog[open] >> nth=-1')) await twice(tab, closer('dialog > .title-row'), n);
    if (await isShown(tab, '#dock:not([data-panel=result])')) await twice(tab, closer('#dock > .ends'), n);
    if (await tab.place.isVisible()) await tab.leavePage();
    if (await tab.sheet.isVisible()) await tab.page.locator('#sheet-toggle').click();
    await this.dismissNotices();
    if (await isShown(tab, '#resume')) await twice(tab, tab.page.locator('#resume'), n);
    await tab.settled();
    return this.model.gameOn(tab);
  }

  /** A game that is over always has its result at hand, even once that was closed. */
  async toResult(n) {
    const { tab } = this;
    if (await isShown(tab, '#reopen')) await twice(tab, tab.page.locator('#reopen'), n);
    await expect(tab.dock.getByRole('heading')).toHaveText(/won|^(You hit a mine|Solved|Nobody cleared|A dead heat)/);
  }

  /** Goes to a page from the bar, and presses one of its cards. */
  async through(name, card, n) {
    const { tab } = this;
    await twice(tab, this.place(name), n);
    // The second press may draw the page again.
    await expect(() => tab.page.locator(card).scrollIntoViewIfNeeded()).toPass();
    await twice(tab, tab.page.locator(card), n);
  }

  place(name) {
    return this.tab.page.getByRole('navigation').getByRole('button', { name });
  }

  /** A game's row in the list of unfinished games. */
  async rowOf(id) {
    const { tab } = this;
    const [rows, row] = [await tab.unfinished(), tab.page.locator(`[id="resume-${id}"]`)];
    while ((await row.count()) === 0) {
      const listed = await rows.count();
      await tab.button('Show more').press('Enter');
      await expect(rows).not.toHaveCount(listed);
    }
    return row;
  }

  dismissNotices() {
    return this.tab.page.locator('.notice > .icon-button').evaluateAll((all) => all.map((one) => one.click()));
  }

  /** A chosen cell size can leave a cell out of view, until the board is fitted to the screen. */
  async bringIntoView(cell) {
    const { tab } = this;
    if ((await tab.cell(cell).count()) === 0) await tab.page.keyboard.press('0');
    await tab.cell(cell).waitFor({ state: 'attached' });
  }

  async move(game, action, cell, n) {
    const { tab } = this;
    // Whether the same slip again is half of a double click would depend on the machine's speed.
    if (cell === game.lastSlip) return;
    await this.bringIntoView(cell);
    await tab.settled();
    const isInReach = await tab.cell(cell).evaluate((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      return width >= 16 && document.elementFromPoint(x + width / 2, y + width / 2) === element;
    });
    if (!isInReach && action === 'flag') return;
    if (!isInReach) await tab.activate(cell);
    else if (action === 'flag') await tab.click(cell, 'right');
    else await (by(n) === 'touch' ? tab.tap(cell) : tab.click(cell));
    await this.follow(game, { action, cell });
  }

  /** Makes a move in the model too. Without a network, one that needs the solver may be refused, and then says so. */
  async follow(game, click) {
    const { tab, model } = this;
    const range = game.replica.wouldDeal(click) && (await tab.snapshot()).provenance.bbbvRange;
    if (range || game.replica.needsRuling(click)) {
      const hasLanded = async () => (await tab.moves()) > game.state.moves;
      const isRefused = () =>
        tab.page.locator('.notice p', { hasText: /^(The solver|Part of the game) could not/ }).isVisible();
      await expect.poll(async () => (await hasLanded()) || (!model.isOnline && (await isRefused()))).toBe(true);
      if (!(await hasLanded())) return false;
    }
    if (range) {
      const { width } = game.state;
      const [x, y] = [click.cell % width, Math.floor(click.cell / width)];
      game.replica.accept(dealInRange(game.replica.options(), x, y, range));
    }
    if (game.isPuzzle && game.state.moves === 0) game.replica.play({ action: 'unflag', cell: null });
    game.lastSlip = game.replica.play(click).reason === 'unproven' ? click.cell : null;
    return true;
  }
}
