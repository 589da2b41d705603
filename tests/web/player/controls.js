/** What stands around the board: buttons, the dock, dialogs and places. */
import { expect } from '@playwright/test';
import { Tab } from './tab.js';

export class Controls extends Tab {
  dock = this.page.locator('#dock');
  sheet = this.page.locator('#sheet');
  dialog = this.page.locator('dialog[open]').last();
  /** Daily, Puzzles, Learn, Progress or the unfinished games. */
  place = this.page.locator('#page');
  live = this.page.locator('#live');
  notice = this.page.locator('.notice').last();

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  /** Clicks a button once the page has settled. */
  async press(name) {
    await this.button(name).waitFor();
    await this.settled();
    await this.button(name).click();
  }

  async menu(name) {
    await this.button('More').click();
    await this.appears('dialog[open]');
    await this.dialog.getByRole('button', { name }).click();
  }

  async closeDialog() {
    await this.page.keyboard.press('Escape');
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  /** Opens a section that is folded away, by the id of it or of its heading. */
  async unfold(id) {
    const summary = `summary#${id}, #${id} > summary`;
    await this.appears(summary);
    await this.page.locator(summary).evaluate((element) => element.parentElement.open || element.click());
  }

  /** Opens the level picker, which also holds the rules. */
  async levels() {
    await this.page.locator('#level').click();
    await this.appears('dialog[open]');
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

  /** The review of the game whose result is on show. */
  review() {
    return this.fromSheet('Review');
  }

  /** The review of a lost game, by the link to the reason, and on to its end. */
  async followLoss() {
    await this.button('Show me').press('Enter');
    await this.page.locator('#page-forward').waitFor();
    await this.page.keyboard.press('Escape');
  }

  /** Takes the second choice that somebody's replay link offers. */
  async watch() {
    await this.appears('#watch-it');
    await this.page.locator('#watch-it').waitFor();
    await this.settled();
    await this.page.locator('#watch-it').click();
  }

  /** Turns the pages of advice until one says these words. */
  async pageTo(words) {
    await this.appears('#page-forward');
    await expect(this.page.locator('#page-forward')).toBeVisible();
    for (let turned = 0; !(await this.page.locator('#page-words').innerText()).includes(words); turned++) {
      expect(turned, `pages turned in search of "${words}"`).toBeLessThan(30);
      await this.page.locator('#page-forward').dispatchEvent('click');
    }
  }

  /** From the bar, by way of the Daily page. */
  async openDaily(kind = 'daily') {
    await this.ready();
    await this.page.locator('#to-daily').press('Enter');
    await this.appears(`#open-${kind}`);
    await this.page.locator(`#open-${kind}`).press('Enter');
  }

  /** The rows of the list of unfinished games. */
  async unfinished() {
    await this.visit('#unfinished');
    await expect(this.place.getByRole('heading', { level: 2 })).toHaveText('Unfinished games');
    return this.place.locator('.row');
  }

  /** Checks what Progress says, and closes it again. */
  async hasFigures(words) {
    await this.visit('#progress');
    await this.listsFigures(words);
    await this.leavePage();
  }

  /** Waits until Progress, with its records unfolded, says these words. */
  async listsFigures(words) {
    await this.unfold('records');
    await expect(this.place).toContainText(words);
  }

  /** Presses "Export CSV" or "Delete all". */
  async pressRarer(name) {
    await this.unfold('rarer-data');
    await this.button(name).press('Enter');
  }

  async leavePage() {
    await expect(this.place).toBeVisible();
    await this.page.keyboard.press('Escape');
    await expect(this.place).toBeHidden();
  }
}
