/** dist/ in Chromium, for the benchmarks of the page. */
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from '../../bin/serve.js';
import { ensureChromium } from '../../scripts/lib/browsers.js';
import { root } from '../../scripts/lib/shell.js';
import { hardware } from './measure.js';

/** @typedef {import('@playwright/test').Page} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/**
 * @param {(newPage: (device: object, settings?: object) => Promise<Page>) => Promise<void>} work
 * Each new page has storage of its own, and `goto('')` opens the site.
 */
export async function withBrowser(work) {
  const { server, address } = await serve(join(root, 'dist'), 0);
  const browser = await chromium.launch(await ensureChromium());
  console.log(`${hardware()}, headless Chromium ${browser.version()}\n`);
  try {
    await work(async (device, values = {}) => {
      const localStorage = [{ name: 'minesweeper:settings', value: JSON.stringify({ version: 1, values }) }];
      const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
      return browser.newPage({ ...device, baseURL: address, locale: 'en', serviceWorkers: 'block', storageState });
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * Loads the site, and returns the milliseconds from navigation to the first frame of a playable board.
 * @param {Page} page
 * @returns {Promise<number>}
 */
export async function load(page) {
  await page.goto('', { waitUntil: 'commit' });
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const check = () =>
          document.querySelector('#app.ready')
            ? setTimeout(() => resolve(performance.now()))
            : requestAnimationFrame(check);
        requestAnimationFrame(check);
      }),
  );
}
