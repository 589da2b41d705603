/** dist/ in Chromium, for the benchmarks of the page. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { serve } from '../../bin/serve.js';
import { ensureChromium } from '../../scripts/lib/browsers.js';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';
import { hardware } from './measure.js';

/** @typedef {import('@playwright/test').Page} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** @typedef {(newPage: (device: object, settings?: object) => Promise<Page>) => Promise<void>} Work */

/**
 * Runs a benchmark on dist/, and then on the build in the folder `AGAINST`, such as that of a release.
 * @param {Work} work Each new page has storage of its own, and `goto('')` opens the site.
 */
export async function withBrowser(work) {
  await onSite(join(root, 'dist'), work, true);
  if (process.env.AGAINST) await onSite(process.env.AGAINST, work, false);
}

/** @type {(folder: string, work: Work, isOurs: boolean) => Promise<void>} */
async function onSite(folder, work, isOurs) {
  // A real host sends gzip, and ours does so for a file that has a `.gz` beside it.
  const copy = mkdtempSync(join(tmpdir(), 'minesweeper-'));
  cpSync(folder, copy, { recursive: true });
  for (const path of listFiles(copy)) writeFileSync(join(copy, `${path}.gz`), gzipSync(readFileSync(join(copy, path))));
  const { server, address } = await serve(copy, 0);
  const browser = await chromium.launch(await ensureChromium());
  console.log(`${isOurs ? 'This build' : 'The other build'}: ${hardware()}, headless Chromium ${browser.version()}\n`);
  try {
    await work(async (device, values = {}) => {
      const localStorage = [{ name: 'minesweeper:settings', value: JSON.stringify({ version: 1, values }) }];
      const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
      return browser.newPage({ ...device, baseURL: address, locale: 'en', serviceWorkers: 'block', storageState });
    });
  } finally {
    await browser.close();
    server.close();
    rmSync(copy, { recursive: true });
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

/** @param {number} count as the page writes it */
export const written = (count) => count.toLocaleString('en', { useGrouping: 'min2' });
