/** A page of another origin that has elements on it, and the hands on one of those. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '../fixtures.js';

export const board = (attributes = '') => `<minesweeper-board ${attributes}></minesweeper-board>`;

class Guest {
  constructor(player, at) {
    this.player = player;
    this.element = player.page.locator('minesweeper-board').nth(at);
    this.cells = this.element.getByRole('gridcell');
  }

  part = (selector) => this.element.locator(selector);
  cell = (cell) => this.part(`[data-cell="${cell}"]`);
  button = (name) => this.element.getByRole('button', { name });
  shows = (cell, label) => expect(this.cell(cell)).toHaveAttribute('aria-label', new RegExp(`^${label}`));
  set = (name, value) => this.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  labels = () => this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  /** Once it is in sight, and the gate would take a press there. */
  async centre(cell) {
    await this.cell(cell).click({ trial: true });
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async tap(cell) {
    await this.player.touches(['Start', [await this.centre(cell)]], ['End', [], 30]);
  }

  /** As a screen reader does. */
  async activate(...cells) {
    for (const cell of cells) await this.cell(cell).dispatchEvent('click');
  }
}

export const test = base.extend({
  /** Opens such a page, and gives a guest for each element. `window.heard` has their events. */
  embed: async ({ player, page, site }, use) => {
    let html = '';
    const server = createServer((_, response) =>
      response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ['move', 'end'])
        addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    });
    await use(async (body, script = `<script type="module" src="${site}element.js?v=2"></script>`) => {
      html = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">${script}${body}`;
      await page.goto(`http://localhost:${server.address().port}/`);
      return (await page.locator('minesweeper-board').all()).map((_, at) => new Guest(player, at));
    });
    server.close().closeAllConnections();
  },
});

export { expect };
