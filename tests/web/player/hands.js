/** Presses on a page, by mouse, finger and screen reader. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';

const cellSelector = (cell) => `[role=gridcell][data-cell="${cell}"]`;

export class Hands {
  pressedAt = 0;
  #devtools;

  constructor(page) {
    this.page = page;
  }

  cell(cell) {
    return this.page.locator(cellSelector(cell));
  }

  /**
   * Returns as soon as a selector matches, where Playwright would look again only after up to half a second. It never
   * fails, so what follows it must say what is missing.
   */
  async appears(selector) {
    const watching = this.page.evaluate(
      (wanted) =>
        new Promise((resolve) => {
          const look = () => document.querySelector(wanted) && resolve(observer.disconnect());
          const observer = new MutationObserver(look);
          observer.observe(document, { subtree: true, childList: true, attributes: true });
          look();
        }),
      selector,
    );
    await Promise.race([watching.catch(() => {}), sleep(10_000, null, { ref: false })]);
  }

  /** Waits as a player does, until the page has held still for long enough that a press counts. */
  async settled() {
    await this.centre('canvas');
  }

  /** The middle of a cell, or of what a selector names, once the page has settled. */
  async centre(target) {
    // A press that follows another on the same spot at once is its double.
    const untilSingle = this.pressedAt + 540 - Date.now();
    if (untilSingle > 0) await sleep(untilSingle);
    return this.page.evaluate(
      async (selector) => {
        const canvas = document.querySelector('canvas');
        const fits = (side) => Math.abs(canvas[side] - canvas.getBoundingClientRect()[side] * devicePixelRatio) < 3;
        // A dialog that Escape has closed uncovers the board a frame later.
        const isStill = () =>
          fits('width') && fits('height') && !document.querySelector('[data-settling], dialog:not([open])');
        for (let tries = 0; !(document.querySelector(selector) && isStill()); tries++) {
          if (tries === 600) throw new Error(`${selector} is not there, or the page does not settle`);
          await new Promise((done) => setTimeout(done, 25));
        }
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      },
      Number.isNaN(Number(target)) ? target : cellSelector(target),
    );
  }

  async hover(cell) {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell, button = 'left') {
    const { x, y } = await this.centre(cell);
    await this.page.mouse.click(x, y, { button });
  }

  async #send(method, parameters) {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    return (await this.#devtools).send(method, parameters);
  }

  /** A real touch event, at a time in seconds. */
  touch(type, points, timestamp) {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return this.#send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints, timestamp });
  }

  /** Touch events as `[type, points, ms]`. They go together, so that a slow machine does not make a hold of them. */
  touches(...events) {
    const now = Date.now();
    return Promise.all(events.map(([type, points, ms = 0]) => this.touch(type, points, (now + ms) / 1000)));
  }

  async tap(cell) {
    await this.touches(['Start', [await this.centre(cell)]], ['End', [], 30]);
  }

  /** A long press on a covered cell as Android makes it, with a `contextmenu` part of the way through. */
  async hold(cell) {
    await this.touch('Start', [await this.centre(cell)]);
    const wasRefused = await this.cell(cell).evaluate(
      (element) =>
        !element.dispatchEvent(
          new PointerEvent('contextmenu', { bubbles: true, cancelable: true, pointerType: 'touch' }),
        ),
    );
    expect(wasRefused).toBe(true);
    await this.page.locator('.ring').waitFor({ state: 'detached' });
    await this.touch('End', []);
  }

  /**
   * Two presses on one spot, by mouse or finger. Their times are given, so that a slow machine does not part them.
   * `target` is a locator or a point.
   */
  async pressTwice(target, { by = 'mouse', gapMs = 140, times = 2 } = {}) {
    await this.settled();
    if (target.waitFor) await target.click({ trial: true });
    await this.settled();
    const box = target.waitFor && (await target.boundingBox());
    const point = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : target;
    if (by === 'mouse') await this.page.mouse.move(point.x, point.y);
    const start = Date.now();
    for (let press = 0; press < times; press++) {
      const at = start + press * gapMs;
      await sleep(Math.max(0, at - Date.now()));
      await this.pressAt(point, at, { by, clickCount: press + 1 });
    }
  }

  async pressAt(point, ms, { by = 'mouse', clickCount = 1 } = {}) {
    const timestamp = ms / 1000;
    this.pressedAt = ms;
    if (by === 'touch') return Promise.all([this.touch('Start', [point], timestamp), this.touch('End', [], timestamp)]);
    for (const type of ['mousePressed', 'mouseReleased']) {
      await this.#send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
    }
  }

  /** Drags files and folders from the disk onto the page. */
  async drop(files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await this.#send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }

  /** Opens a cell as a screen reader does, which is the quickest way through a long game. */
  activate = (cell) => this.activateAll([cell]);

  /** Opens cells in one go, as a screen reader would one by one. */
  activateAll(cells) {
    return this.page.evaluate(async (selectors) => {
      for (let tries = 0; tries < 600 && !document.querySelector(selectors[0]); tries++)
        await new Promise((done) => setTimeout(done, 25));
      for (const selector of selectors) document.querySelector(selector).click();
    }, cells.map(cellSelector));
  }
}
