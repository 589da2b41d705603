/** What a browser test is given: a site, devices, and a player whose page must end without a fault. */
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../bin/serve.js';
import { root } from '../../scripts/lib/project.js';
import { Player } from './player.js';

export { expect };
/** For the tests in which it could matter that things move. */
export const ANIMATED = { reducedMotion: 'no-preference' };
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Notes the errors of a browser's pages, and whatever they ask of other hosts. */
function noteFaults(context, faults) {
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on('request', (request) => /^https?:\/\/(?!localhost)/.test(request.url()) && faults.push(request.url()));
}

export const test = base.extend({
  /** A browser with a profile on disk, which `kill` ends without warning and `start` opens again. */
  device: async ({ playwright, site }, use, info) => {
    const faults = [];
    const device = {
      async start() {
        device.context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'));
        noteFaults(device.context, faults);
        return new Player(device.context.pages()[0], site);
      },
      erase: () => rmSync(info.outputPath('profile'), { recursive: true, maxRetries: 5 }),
      async kill() {
        const browser = device.context.browser();
        const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
        const gone = new Promise((resolve) => browser.on('disconnected', resolve));
        // All are stopped first, so that none outlives another and tidies up.
        for (const signal of ['STOP', 'KILL']) spawnSync('kill', ['-s', signal, ...processInfo.map(({ id }) => id)]);
        await gone;
      },
    };
    await use(device);
    await device.context?.close();
    expect(faults).toEqual([]);
  },
  /** Opens the game in a browser that shares nothing with the test's own. */
  otherDevice: async ({ browser, site }, use) => {
    const contexts = [];
    await use(async (how, kindOfDevice) => {
      contexts.push(await browser.newContext(kindOfDevice));
      return new Player(await contexts.at(-1).newPage(), site).open(how);
    });
    for (const context of contexts) await context.close();
  },
  // The project's root is served, so every test runs the site from a sub-folder.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { server, address } = await serve(root, 0);
      await use(`${address}dist/`);
      server.close();
    },
    { scope: 'worker' },
  ],
  player: async ({ page, context, site }, use) => {
    const faults = [];
    noteFaults(context, faults);
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});
