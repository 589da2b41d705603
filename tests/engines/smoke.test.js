import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../bin/serve.js';
import { findFirefox } from '../../scripts/lib/browsers.js';
import { root, which } from '../../scripts/lib/shell.js';
import { startFirefox, startWebKit, until } from './drivers.js';

const ENGINES = [
  ['Firefox', findFirefox(), startFirefox],
  ['WebKit', which('WebKitWebDriver') && which('xvfb-run'), startWebKit],
];

async function play(browser, address) {
  const find = (selector) => `document.querySelector('${selector}')`;
  const shows = (selector) => until(`${selector} is there`, () => browser.run(`Boolean(${find(selector)})`));
  const labels = () =>
    browser.run(`[...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.getAttribute('aria-label'))`);
  async function click(selector) {
    await shows(selector);
    const isStill = `!${find('[data-settling]')} && document.getAnimations().length === 0`;
    await until('the page holds still', () => browser.run(isStill));
    const [x, y] = await browser.run(
      `((box) => [box.x + box.width / 2, box.y + box.height / 2])(${find(selector)}.getBoundingClientRect())`,
    );
    await browser.click({ x, y });
  }
  await browser.open(address);
  await shows('#app.ready');
  await click('#level');
  await click('dialog [aria-label="No guessing"]');
  await click('dialog .title-row button');
  await until('the level says so', () => browser.run(`${find('#level-note')}.textContent === 'No guessing'`));
  // By flag mode, since WebKit's driver never lets go of a right button.
  await click('#more');
  for (const selector of ['dialog .row:has([href="#i-flag"])', '[data-cell="0"]', '#flag-mode']) await click(selector);
  await shows('[data-cell="0"][aria-label^=flagged]');
  await click('[data-cell="40"]');
  await shows('[data-cell="40"][aria-label^=empty]');
  const before = await labels();
  await browser.open(`${address}?again`);
  await shows('#app.ready');
  assert.deepEqual(await labels(), before);
  const colours = `((canvas) => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size)(${find('canvas')})`;
  await until('the board is painted', async () => (await browser.run(colours)) > 20);
  await click('#hint');
  await shows('#page-forward');
}

for (const [name, program, start] of ENGINES) {
  test(`${name} loads, plays a no-guess board, reloads and hints, hosted and from disk`, {
    skip: !program && `${name} is not installed`,
  }, async (t) => {
    const { server, address } = await serve(join(root, 'dist'), 0);
    t.after(() => server.close());
    const browser = await start(program);
    t.after(() => browser.close());
    await play(browser, address);
    await play(browser, pathToFileURL(join(root, 'minesweeper.html')).href);
  });
}
