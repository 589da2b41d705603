import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../../scripts/lib/project.js';
import { holdBack } from '../hindrances.js';
import { board, expect, test } from './guest.js';

test('it loads less than the page up to the first opened cell, and stores nothing', async ({
  embed,
  page,
  player,
  context,
  site,
}) => {
  const fetched = new Set();
  context.on('request', (request) => request.url().startsWith(site) && fetched.add(new URL(request.url()).pathname));
  function weigh() {
    const files = [...fetched].map((path) => readFileSync(join(root, path.replace(/\/$/, '/index.html'))));
    fetched.clear();
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  }
  const [guest] = await embed(board('hint seed="a"'));
  await guest.cell(40).click();
  await guest.shows(40, 'empty');
  expect([...fetched]).toHaveLength(4);
  const ofElement = weigh();
  console.log(`element: ${ofElement} bytes gzipped up to the first opened cell`);

  await guest.button('Hint').click();
  await expect(guest.part('#page-forward')).toBeVisible();
  const traces = await page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
    ...document.adoptedStyleSheets,
    ...document.querySelectorAll('body > :not(minesweeper-board), style, link'),
    ...document.cookie,
    ...location.hash,
  ]);
  expect(traces).toEqual([]);
  weigh();
  await player.open();
  expect(ofElement).toBeLessThan(weigh() * 0.85);
});

test('each of several has its own game, theme and language, and a change of look keeps the game', async ({
  embed,
  page,
}) => {
  const [first, second, third] = await embed(
    `${board('seed="a" hint')}${board('seed="a" hint theme="classic" lang="zh-CN"')}<div lang="zh-TW">${board('hint="false"')}</div>`,
  );
  await expect(third.button('新遊戲')).toBeVisible();
  await expect(third.part('#hint')).toBeHidden();
  for (const guest of [first, second]) {
    await guest.cell(40).click();
    await guest.button(/Hint|提示/).click();
  }
  await expect(first.part('#dock')).toContainText('There is a safe move');
  await expect(second.part('#dock')).toContainText('安全');
  await expect(page.locator('.segments')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(second.part('#dock')).toBeHidden();
  await expect(first.part('#dock')).toBeVisible();

  await second.set('lang', 'undefined');
  await second.set('theme', 'dark');
  await expect(second.part('#app')).toHaveCSS('background-color', 'rgb(16, 20, 31)');
  await second.shows(40, 'empty');
  await expect(second.cell(40)).toBeFocused();
  await expect(page.locator('.segments')).toHaveCount(0);
  await second.element.evaluate((element) => document.body.append(element));
  await third.shows(40, 'empty');
  await third.set('seed', 'b');
  await third.shows(40, 'covered');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('keys and the wheel are the page’s, but for the keys that it plays while it has the focus', async ({
  embed,
  page,
}) => {
  const [guest] = await embed(
    `<input aria-label="Search">${board('shape="wrap" seed="a"')}<div style="height: 900vh"></div>`,
  );
  await page.evaluate(() => {
    window.keys = '';
    addEventListener('keydown', ({ key, defaultPrevented }) =>
      Object.assign(window, { keys: window.keys + (defaultPrevented ? '!' : key) }),
    );
  });
  async function scrollsBy(act) {
    await act();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await page.evaluate(() => new Promise((done) => addEventListener('scrollend', done) ?? scrollTo(0, 0)));
  }
  await guest.cell(40).hover();
  await page.keyboard.type('fn');
  await scrollsBy(() => page.mouse.wheel(0, 30));
  await page.getByLabel('Search').pressSequentially('f n');
  await expect(page.getByLabel('Search')).toHaveValue('f n');
  expect(await page.evaluate(() => window.heard)).toEqual([]);

  await guest.cell(40).click({ button: 'right' });
  await page.keyboard.type('fzpuh1');
  await guest.shows(40, 'covered');
  await scrollsBy(() => page.mouse.wheel(0, 30));
  expect(await page.evaluate(() => window.keys)).toBe('fnf nzpuh1');
});

test('the host’s styles do not reach in, but it may give the element a size', async ({ embed, page }) => {
  const [guest] = await embed(board('seed="a" hint'));
  await expect(guest.cells).toHaveCount(81);
  const look = () =>
    guest
      .part('#app, .bar *, canvas, #tip')
      .evaluateAll((parts) =>
        parts
          .map((part) => getComputedStyle(part))
          .map((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)),
      );
  const plain = await look();
  await page.addStyleTag({
    content: `html { font-size: 10px } button, canvas, p, svg, #app, .grid { display: none }
      * { color: red; font: italic 30px / 3 serif; letter-spacing: 4px; text-transform: uppercase; direction: rtl; --page: red; --text: red }`,
  });
  expect(await look()).toEqual(plain);
  await page.addStyleTag({ content: 'minesweeper-board { width: 500px; height: 300px }' });
  expect(await guest.part('#app').boundingBox()).toMatchObject({ width: 500, height: 300 });
  await expect.poll(async () => (await guest.cell(0).boundingBox()).height).toBeLessThan(22);
});

test('it fits a column, a given height and a scaled dialog, and a click lands where it is aimed', async ({ embed }) => {
  const [wide, , low, scaled] = await embed(`
    <div style="display: grid; grid-template-columns: 1fr 1fr; width: 800px"><div>${board('level="intermediate"')}</div>${board()}</div>
    ${board('link="#puzzle=95" hint style="max-height: 320px"')}
    <div style="scale: 0.6; zoom: 0.9">${board()}</div>`);
  await scaled.cell(70).click({ button: 'right' });
  await scaled.shows(70, 'flagged');
  expect((await wide.part('#app').boundingBox()).width).toBe(400);
  await low.button('Hint').click();
  await low.button('Show the answer').click();
  await low.button('All the steps').click();
  const [dock, whole] = [await low.part('#dock').boundingBox(), await low.element.boundingBox()];
  expect(whole.height).toBe(320);
  expect(dock.y + dock.height).toBeLessThan(whole.y + whole.height);
});

test('a click that waits for its board outlives a change of theme', async ({ embed, context }) => {
  const [guest] = await embed(board('rules="no-guess"'));
  await expect(guest.cells).toHaveCount(81);
  const release = await holdBack(context, '**/*.wasm');
  await guest.cell(40).click();
  await expect(guest.part('#nudge')).toHaveText('Thinking…');
  await guest.set('theme', 'dark');
  await expect(guest.part('#app')).toHaveAttribute('data-theme', 'dark');
  release();
  await guest.shows(40, 'empty');
});

test('a removed element leaves no node, listener, worker or wasm memory behind', async ({ embed, page, context }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      window.memory ??= made.instance.exports.memory;
      return made;
    };
    // So that only `free` gives wasm memory back.
    delete window.FinalizationRegistry;
  });
  await embed('');
  const devtools = await context.newCDPSession(page);
  /** In the middle of a no-guess game, with a hint on show. */
  const comeAndGo = (times) =>
    page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        document.body.innerHTML =
          '<minesweeper-board level="200x200x4000" rules="no-guess" seed="a" hint></minesweeper-board>';
        async function part(selector) {
          const find = () => document.body.firstChild.shadowRoot?.querySelector(selector);
          while (!find()) await new Promise(requestAnimationFrame);
          return find();
        }
        (await part('[tabindex="0"]')).click();
        await part('[aria-label^=empty]');
        (await part('#hint')).click();
        await part('#page-forward');
      }
      document.body.replaceChildren();
    }, times);
  async function held() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const bytes = await page.evaluate(() => window.memory.buffer.byteLength);
    return { hasNodes: nodes > 50, hasListeners: jsEventListeners > 25, workers: page.workers().length, bytes };
  }
  await comeAndGo(2);
  const { bytes } = await held();
  await comeAndGo(4);
  await expect.poll(held).toEqual({ hasNodes: false, hasListeners: false, workers: 0, bytes });
});

test('a part that cannot be fetched is told in the element', async ({ embed, page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  const [guest] = await embed(board());
  await expect(guest.element.getByRole('alert')).toContainText('This board cannot be shown.');
  await page.route('**/*-words-*', (route) => route.abort());
  await embed(board());
  await expect(guest.element.getByRole('alert')).toHaveText('Minesweeper could not be loaded.');
});

test('an element runs the way of its own language, whatever its page does, and its board never turns', async ({
  embed,
  page,
}) => {
  await embed(`<div dir="rtl">${board('lang="en"')}</div>${board('lang="ar"')}`);
  const directions = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
  await expect.poll(() => directions('#app')).toEqual(['ltr', 'rtl']);
  expect(await directions('#board')).toEqual(['ltr', 'ltr']);
});
