import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../bin/serve.js';
import { ensureChromium } from '../../scripts/lib/browsers.js';
import { root } from '../../scripts/lib/project.js';
import { drawScreenshot, ROWS } from '../page-screenshot.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { deployAnother, hostCopy } from './hosting.js';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const keptLanguages = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return [...new Set(kept.flat().flatMap(({ url }) => /([\w-]+)-words-/.exec(url)?.[1] ?? []))].sort();
  });
const script = (page) => page.locator('script[type=module]').getAttribute('src');

/** Returns the function that stops the host. */
async function installByPlaying(player, folder) {
  const stop = await hostCopy(player, folder);
  await player.open();
  await player.activate(40);
  await controlled(player.page);
  return stop;
}

/** Posts a screenshot as the system's share sheet would, by what the manifest says, from outside the page. */
async function shareToApp(page) {
  const { action, method, enctype, params } = await page.evaluate(
    async () => (await (await fetch('manifest.webmanifest')).json()).share_target,
  );
  const address = new URL(action, page.url());
  const buffer = Buffer.from((await page.evaluate(drawScreenshot, ROWS)).split(',')[1], 'base64');
  await page.goto('about:blank');
  await page.setContent(
    `<form action="${address}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"><button>`,
  );
  await page.locator('input').setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });
  await page.locator('button').click();
}

test('it is installable', async ({ playwright, site }) => {
  // Only the whole browser can say so, and not the headless shell.
  const browser = await playwright.chromium.launch(await ensureChromium());
  try {
    const page = await browser.newPage();
    await page.goto(site);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  } finally {
    await browser.close();
  }
});

test('after one visit without a move, all of it works with the server gone', async ({ player, page }, info) => {
  const stop = await hostCopy(player, info.outputPath('site'));
  await player.open();
  await controlled(page);
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect.poll(() => keptLanguages(page)).toEqual(['en', 'zh-Hans']);
  await player.dialog.getByLabel('语言').selectOption('en');
  await expect(page).toHaveTitle('Minesweeper');
  stop();
  await player.reload();
  await player.openDaily();
  await player.shows(136, 'empty');
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await player.tryLaterFeatures();
  await shareToApp(page);
  await expect(page.locator('#answer')).toHaveText('There are 13 safe cells.');
  expect((await page.evaluate(() => caches.keys())).join()).not.toContain('shared');
  await player.button('Progress').click();
  await player.leavePage();
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect(page).toHaveTitle('扫雷');
  await player.closeDialog();
  await page.locator('#history').click();
  await expect(player.place).toContainText('你的数据');
});

test('a page that loaded without the worker, as after a reload with Shift, works offline too', async ({
  player,
  page,
}, info) => {
  const stop = await installByPlaying(player, info.outputPath('site'));
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('load'), devtools.send('Page.reload', { ignoreCache: true })]);
  await controlled(page);
  stop();
  await player.button('Progress').click();
  await expect(player.place).toContainText('Your data');
});

test.describe('in Taiwan', () => {
  test.use({ locale: 'zh-TW' });

  test('only the visitor’s language is kept, and it stands in for one chosen offline', async ({
    player,
    page,
  }, info) => {
    const stop = await installByPlaying(player, info.outputPath('site'));
    expect(await keptLanguages(page)).toEqual(['zh-Hant']);
    stop();
    await page.locator('#settings').click();
    await player.dialog.getByLabel('語言').selectOption('en');
    await expect(player.notice).toContainText(/語言未能載入.*Check your connection/);
    await player.reload();
    await expect(page).toHaveTitle('踩地雷');
    await expect(player.notice).toContainText(/語言未能載入.*Check your connection/);
  });
});

test('an update waits for the end of the game and for consent, and leaves other tabs whole', async ({
  player,
  page,
}, info) => {
  const folder = info.outputPath('site');
  const stop = await hostCopy(player, folder);
  await player.open({ game: drawn(SMALL, 0) });
  await player.click(7);
  await controlled(page);
  const other = await player.newTab();
  deployAnother(folder);
  // A page that stays open looks for it on coming back into sight.
  await player.setHidden(false);
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await player.reload();
  expect(await script(page)).not.toContain('next-');
  await expect(player.notice).toHaveCount(0);

  await player.click(17);
  // A new worker takes over only once the old one is idle, and the result's parts are fetched through that.
  await expect(player.button('Show me')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await Promise.all([page.waitForEvent('load'), player.button('Reload').click()]);
  expect(await script(page)).toContain('next-');
  await player.shows(17, 'exploded');

  expect(await script(other.page)).not.toContain('next-');
  await other.review();
  await expect(other.dock).toContainText('Lost after');
  stop();
});

for (const missing of ['sw.js', 'icon-512.png']) {
  test(`the service worker is tried again after ${missing} could not be fetched`, async ({ player, page }, info) => {
    const folder = info.outputPath('site');
    const stop = await hostCopy(player, folder);
    renameSync(join(folder, missing), join(folder, 'away'));
    await page.addInitScript(() => {
      const { register } = ServiceWorkerContainer.prototype;
      window.attempts = 0;
      ServiceWorkerContainer.prototype.register = function (...args) {
        window.attempts++;
        return register.apply(this, args);
      };
    });
    await page.clock.install();
    await player.open();
    await player.click(40);
    const later = (look) =>
      expect.poll(() => page.clock.fastForward('10:00').then(() => page.evaluate(look)), { intervals: [200] });
    await later(() => window.attempts).toBeGreaterThan(1);
    renameSync(join(folder, 'away'), join(folder, missing));
    await later(() => Boolean(navigator.serviceWorker.controller)).toBe(true);
    stop();
  });
}

for (const [quirk, refusal] of [
  ['serves no folder index', (path) => path === '/' && [404]],
  ['redirects index.html to its folder', (path) => path === '/index.html' && [308, { location: '/' }]],
]) {
  test(`it works offline from a host that ${quirk}`, async ({ player, page }) => {
    const { server, address } = await serve(join(root, 'dist'), 0);
    const [usual] = server.listeners('request');
    server.removeAllListeners('request').on('request', (request, response) => {
      const head = refusal(request.url);
      return head ? response.writeHead(...head).end() : usual(request, response);
    });
    await page.goto(`${address}index.html`);
    await player.ready();
    await player.activate(40);
    await controlled(page);
    server.close().closeAllConnections();
    await page.goto(`${address}index.html`);
    await player.openDaily();
    await player.shows(136, 'empty');
  });
}

test('the next program on its port of localhost is not hidden, and the games stay', async ({ player, page }, info) => {
  const folder = info.outputPath('site');
  const stop = await hostCopy(player, folder);
  await player.open({ game: drawn(SMALL, 0) });
  await player.activate(7);
  await controlled(page);
  renameSync(folder, `${folder} away`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), '<title>Another program</title>');
  await page.reload();
  await expect(page).toHaveTitle('Another program');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(await player.rows()).toMatchObject([{ status: 'live', moves: 2 }]);
  stop();
});
