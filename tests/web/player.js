/** What every browser test plays through: a player's ways about the page, and what they find there. */
import { expect } from '@playwright/test';
import { entriesOf } from '../../www/store/entries.js';
import { setLink } from '../links.js';
import { drawScreenshot, dropPicture, ROWS } from '../page-screenshot.js';
import { Game, hint } from '../wasm/engine.js';
import { drawn, drawnFair, drawnPuzzle, inJournal, minesOf, SMALL, savedGame, shaped } from './boards.js';
import { Hands } from './hands.js';

/** The cells that carry a mark, by its name for screen readers. */
export const marked = (page, mark) => page.locator(`[role=gridcell][aria-label*=", ${mark},"]:visible`);

/** Runs in the page, before its own scripts. */
function store({ values, tab }) {
  if (location.protocol === 'about:') return;
  for (const [name, value] of Object.entries(values)) {
    localStorage.setItem(`minesweeper:${name}`, typeof value === 'string' ? value : JSON.stringify(value));
  }
  if (tab) sessionStorage.setItem('minesweeper:tab', JSON.stringify(tab));
}

export class Player extends Hands {
  constructor(page, site) {
    super(page);
    this.site = site;
    this.dock = page.locator('#dock');
    this.sheet = page.locator('#sheet');
    this.dialog = page.locator('dialog[open]').last();
    /** Daily, Puzzles, Learn, Progress or the unfinished games. */
    this.place = page.locator('#page');
    this.live = page.locator('#live');
    this.notice = page.locator('.notice').last();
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
    await expect(this.page.locator('#app.ready')).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Another tab of the same browser. */
  async newTab(how) {
    return new Player(await this.page.context().newPage(), this.site).open(how);
  }

  /** Puts a game on the board by its link, which is quicker than opening the page again. */
  async follow(game) {
    await this.page.evaluate((save) => location.assign(`#board=${save}`), game.save());
    await expect.poll(async () => (await this.snapshot()).save).toBe(game.save());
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

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Clicks a button once the page has settled. */
  async press(name) {
    await this.button(name).waitFor();
    await this.settled();
    await this.button(name).click();
  }

  /** Goes to an address without loading the page again. */
  visit(fragment) {
    return this.page.evaluate((address) => location.assign(address), fragment);
  }

  async menu(name) {
    await this.button('More').click();
    await this.dialog.getByRole('button', { name }).click();
  }

  /** Opens the sheet of the strip's panel, unless it is open already. */
  async openSheet() {
    const toggle = this.page.locator('#sheet-toggle');
    if ((await toggle.getAttribute('aria-expanded')) === 'true') return;
    await this.settled();
    await toggle.click();
  }

  async fromSheet(name) {
    await this.openSheet();
    await this.sheet.getByRole('button', { name }).click();
  }

  async closePanel() {
    await this.settled();
    await this.dock.getByRole('button', { name: 'Close' }).click();
  }

  /** Opens the level picker, which also holds the rules. */
  async levels() {
    await this.page.locator('#level').click();
    await expect(this.dialog.getByRole('heading', { level: 2 })).toHaveText('New game');
    await this.unfold('more-rules');
  }

  async setComfort(name, isOn) {
    await this.settled();
    await this.button('Settings').click();
    const comforts = this.dialog.locator('details', { hasText: 'Playing aids' });
    if ((await comforts.getAttribute('open')) === null) await comforts.locator('summary').click();
    await comforts.getByRole('switch', { name }).setChecked(isOn);
    await this.closeDialog();
  }

  /** In CSS pixels. */
  cellSize() {
    return this.page.evaluate(() => document.querySelector('[role=gridcell]').getBoundingClientRect().width);
  }

  /** Whether a cell is on the screen from edge to edge, with nothing over it. */
  isInSight(cell) {
    return this.page.evaluate((cell) => {
      const element = document.querySelector(`[role=gridcell][data-cell="${cell}"]`);
      if (!element) return false;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const view = document.querySelector('canvas').getBoundingClientRect();
      const isUnder = (box) => box.left < right && box.right > left && box.top < bottom - 1 && box.bottom > top + 1;
      const covers = [...document.querySelectorAll('[data-surface], .notice')];
      const isInView = Math.min(left - view.left, top - view.top, view.right - right, view.bottom - bottom) > -1;
      return isInView && !covers.some((cover) => isUnder(cover.getBoundingClientRect()));
    }, cell);
  }

  async shows(cell, state) {
    await expect(this.cell(cell)).toHaveAttribute('aria-label', new RegExp(`^${state}`));
  }

  /** The game on the board, as the store would hold it. */
  snapshot() {
    return this.page.evaluate(() => window.minesweeper?.game());
  }

  /** The engine's own view of the saved game. */
  async game() {
    return Game.load((await this.snapshot()).save);
  }

  async mines() {
    return minesOf((await this.snapshot()).save);
  }

  async moves() {
    return (await this.game()).state().moves;
  }

  /** The cells that would be opened next, from the top left, by a player who knows the mines. */
  async safeMoves(count = Number.POSITIVE_INFINITY) {
    const [game, mines, cells] = [await this.game(), await this.mines(), []];
    while (cells.length < count) {
      const cell = game.state().tiles.findIndex((tile, at) => tile === 9 && !mines.includes(at));
      if (cell < 0 || game.play({ action: 'reveal', cell }).kind === 'nothing') break;
      cells.push(cell);
    }
    return cells;
  }

  /** Pastes text onto the page, outside any field. */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  }

  /** Puts a position on the analysis board, from `.mine` text with a space for each line break. */
  async analyse(position) {
    await this.paste(position.replaceAll(' ', '\n'));
    await expect(this.page.locator('#answer')).toBeVisible();
  }

  /** Drops a screenshot of another Minesweeper on the page. */
  async dropScreenshot(rows = ROWS) {
    await this.page.evaluate(dropPicture, await this.page.evaluate(drawScreenshot, rows));
    await expect(this.page.locator('#screenshot')).toBeVisible();
  }

  /** Turns the pages of advice until one says these words. */
  async pageTo(words) {
    await expect(this.page.locator('#page-forward')).toBeVisible();
    for (let turned = 0; !(await this.page.locator('#page-words').innerText()).includes(words); turned++) {
      expect(turned, `pages turned in search of "${words}"`).toBeLessThan(30);
      await this.page.locator('#page-forward').dispatchEvent('click');
    }
  }

  /** Opens so many more safe cells of a dealt game, and returns its save. */
  async playSafely(count) {
    if (count > 0) await this.activateAll(await this.safeMoves(count));
    return (await this.snapshot()).save;
  }

  /** Takes the second choice that somebody's replay link offers. */
  async watch() {
    await this.page.locator('#watch-it').waitFor();
    await this.settled();
    await this.page.locator('#watch-it').click();
  }

  async lose() {
    const [began, { tiles }] = [Date.now(), (await this.game()).state()];
    await this.activate((await this.mines()).find((cell) => tiles[cell] === 9));
    await expect(this.dock.getByRole('heading')).toHaveText(/^You hit a mine|won the race|^Nobody cleared/);
    this.#endedGameOf(began);
  }

  /** The rows of the list of unfinished games. */
  async unfinished() {
    await this.page.evaluate(() => location.assign('#unfinished'));
    await expect(this.place.getByRole('heading', { level: 2 })).toHaveText('Unfinished games');
    return this.place.locator('.row');
  }

  /** What one store of the database holds. */
  rows(store = 'games') {
    return this.page.evaluate(async (store) => {
      if ((await indexedDB.databases()).length === 0) return [];
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await answer(indexedDB.open('minesweeper:history'));
      const rows = await answer(database.transaction(store).objectStore(store).getAll());
      database.close();
      return rows;
    }, store);
  }

  /** The finished games in the database, the oldest first. */
  async recorded() {
    return entriesOf(await this.rows()).sort((a, b) => a.endStamp - b.endStamp);
  }

  /** Waits until the database has all that the page has handed to it. */
  async stored() {
    const waiting = () => Object.keys(localStorage).filter((name) => name.startsWith('minesweeper:journal:'));
    await expect.poll(() => this.page.evaluate(waiting), { intervals: [20, 100] }).toEqual([]);
  }

  putInDatabase(store, values, key) {
    return this.page.evaluate(
      ([name, all, key]) =>
        new Promise((resolve) => {
          indexedDB.open('minesweeper:history').onsuccess = ({ target }) => {
            const transaction = target.result.transaction(name, 'readwrite');
            for (const value of all) transaction.objectStore(name).put(value, key);
            transaction.oncomplete = () => resolve(target.result.close());
          };
        }),
      [store, values, key],
    );
  }

  async hasRecorded(count) {
    await expect.poll(async () => (await this.recorded()).length).toBe(count);
    return this.recorded();
  }

  async backUp() {
    await this.button('Progress').click();
    const { buffer } = await this.download(() => this.button('Back up').click());
    await this.leavePage();
    return buffer;
  }

  /** Leaves the history open. */
  async restore(backup) {
    await this.button('Progress').click();
    await this.choose('backup.json', backup);
    await expect(this.page.locator('.notice').filter({ hasText: 'The backup is restored' })).toBeVisible();
  }

  /** Checks what Progress says, and closes it again. */
  async hasFigures(words) {
    await this.page.evaluate(() => location.assign('#progress'));
    await this.listsFigures(words);
    await this.leavePage();
  }

  /** Waits until Progress, with its records unfolded, says these words. */
  async listsFigures(words) {
    await this.unfold('records');
    await expect(this.place).toContainText(words);
  }

  /** From the bar, by way of the Daily page. */
  async openDaily(kind = 'daily') {
    await this.ready();
    await this.page.locator('#to-daily').press('Enter');
    await this.page.locator(`#open-${kind}`).press('Enter');
  }

  /** Presses "Export CSV" or "Delete all". */
  async pressRarer(name) {
    await this.unfold('rarer-data');
    await this.button(name).press('Enter');
  }

  /** The review of a lost game, by the link to the reason, and on to its end. */
  async followLoss() {
    await this.button('Show me').press('Enter');
    await this.page.locator('#page-forward').waitFor();
    await this.page.keyboard.press('Escape');
  }

  /** Opens a section that is folded away, by the id of it or of its heading. */
  async unfold(id) {
    const summary = this.page.locator(`summary#${id}, #${id} > summary`);
    await summary.waitFor();
    await summary.evaluate((element) => element.parentElement.open || element.click());
  }

  async leavePage() {
    await expect(this.place).toBeVisible();
    await this.page.keyboard.press('Escape');
    await expect(this.place).toBeHidden();
  }

  /** The review of the game whose result is on show. */
  review() {
    return this.fromSheet('Review');
  }

  /** Presses a button of the Share dialog, and returns what that copies. */
  async copied(name) {
    const button = this.dialog.getByRole('button', { name, includeHidden: true });
    await button.waitFor({ state: 'attached' });
    if (await button.isHidden()) {
      await this.unfold('other-ways');
      // The button may now lie where the dialog was opened, and this press must not be that one's double.
      this.pressedAt = Date.now();
      await this.settled();
    }
    return this.copiedBy(() => button.click());
  }

  async copiedBy(action) {
    await this.page.evaluate(() => {
      window.copied = undefined;
      const writeText = async (text) => void Object.assign(window, { copied: text });
      Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
    });
    await action();
    return (await this.page.waitForFunction(() => window.copied)).jsonValue();
  }

  async closeDialog() {
    await this.page.keyboard.press('Escape');
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  /** Opens every safe cell of a dealt game with `open`, or else in the quickest way. */
  async win(open) {
    const [began, cells] = [Date.now(), await this.safeMoves()];
    if (open) for (const cell of cells) await open(cell);
    else await this.activateAll(cells);
    await expect(this.dock.getByRole('heading')).toHaveText(/won( the race)?[!.]$|earlier game!$|dead heat/);
    this.#endedGameOf(began);
  }

  /** A test ends a game so fast that a press on its result could be the double of the one that started it. */
  #endedGameOf(began) {
    this.pressedAt = Math.max(this.pressedAt, began);
  }

  /** Waits for a puzzle, and opens the cells that hints would name, one by one. */
  async solve() {
    await expect.poll(async () => (await this.game()).state().puzzle).not.toBeNull();
    const game = await this.game();
    while (game.state().status === 'playing') {
      const { cell } = hint(game.position());
      game.play({ action: 'reveal', cell });
      await this.activate(cell);
      await this.shows(cell, '(\\d|empty)');
    }
    await expect(this.dock.getByRole('heading')).toHaveText('Solved!');
  }

  /** Plays a little of each thing that needs the whole engine, to show that it is there without a network. */
  async tryLaterFeatures() {
    await this.follow(drawnFair('forgiving', '*. .. ..', 5));
    await this.activate(0);
    await expect(this.dock).toContainText('1 forced guess was spared');
    await this.page.evaluate((save) => location.assign(`#replay=${save}`), drawn(SMALL, 0, 17).save());
    await this.watch();
    await this.openSheet();
    await expect(this.sheet).toContainText('clicks clear this board');
    await this.button('Race it').evaluate((button) => button.click());
    await expect(this.page.locator('#race-bar')).toBeVisible();
    await this.page.evaluate(() => location.assign('#puzzles'));
    await this.solve();
    await this.visit('#puzzle=1');
    await expect(this.page.locator('#level')).toContainText('Puzzle 1');
    await this.visit(setLink('Homework', drawnPuzzle('*..* oo.o'), '3x2x1 HHH 111'));
    await expect(this.place).toContainText('0 of 2 solved');
    await this.visit('#puzzle-maker');
    await expect(this.dock).toContainText('Press cells to lay mines');
    await this.visit('#daily-puzzle');
    await expect(this.page.locator('#level')).toContainText('Daily puzzle');
    await this.page.evaluate(() => location.assign('#calendar'));
    await expect(this.place).toContainText('Best streak');
    await this.follow(shaped('knight'));
    await expect(this.page.locator('#shape-tip')).toContainText('a knight’s move away');
    await this.dropScreenshot();
    await expect(this.dock).toContainText('13 safe cells');
    await this.page.evaluate(() => location.assign('#drill=1-2'));
    await expect(this.dock).toContainText('1-2 pattern. Open a cell');
    await this.closePanel();
  }

  async setHidden(hidden) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** A digest of the canvas's pixels, once pending drawing is done. */
  picture() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const canvas = document.querySelector('canvas');
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      // Only whole pixels: the plate's rounded corners blend a shade apart under different clips.
      return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + (pixel >>> 24 === 255 ? pixel : 0)) | 0, 0);
    });
  }

  /** Runs `action`, and returns the file that it downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return {
      name: download.suggestedFilename(),
      buffer: Buffer.concat(await (await download.createReadStream()).toArray()),
    };
  }

  /** Takes a file from the Share dialog. */
  async saveAs(label) {
    await this.unfold('other-ways');
    return this.download(() => this.button(label).click());
  }

  choose(name, buffer) {
    return this.chooseAll({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(buffer) });
  }

  chooseAll(files) {
    return this.page.locator(':is(#page, dialog[open]) input[type=file]').last().setInputFiles(files);
  }
}
