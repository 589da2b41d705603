/** What goes into the page and comes out of it: files, backups and the clipboard. */
import { expect } from '@playwright/test';
import { drawScreenshot, dropPicture, ROWS } from '../../page-screenshot.js';
import { Controls } from './controls.js';

export class Transfers extends Controls {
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

  async chooseAll(files) {
    const input = ':is(#page, dialog[open]) input[type=file]';
    await this.appears(input);
    await this.page.locator(input).last().setInputFiles(files);
  }

  async backUp() {
    await this.button('Progress').click();
    await this.appears('#page:not([hidden])');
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
    await this.appears('#answer');
    await expect(this.page.locator('#answer')).toBeVisible();
  }

  /** Drops a screenshot of another Minesweeper on the page. */
  async dropScreenshot(rows = ROWS) {
    await this.page.evaluate(dropPicture, await this.page.evaluate(drawScreenshot, rows));
    await this.appears('#screenshot');
    await expect(this.page.locator('#screenshot')).toBeVisible();
  }
}
