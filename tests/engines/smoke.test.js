import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../bin/serve.js';
import { findFirefox } from '../../scripts/lib/browsers.js';
import { which } from '../../scripts/lib/programs.js';
import { root } from '../../scripts/lib/project.js';
import { drawScreenshot, dropPicture, ROWS } from '../page-screenshot.js';
import { Game } from '../wasm/engine.js';
import { startFirefox, startWebKit, until } from './drivers.js';

const ENGINES = [
  ['Firefox', findFirefox(), startFirefox, [['middle'], ['left', 'right']]],
  ['WebKit', which('WebKitWebDriver') && which('xvfb-run'), startWebKit, [['left'], ['right', 'left']]],
];

const find = (selector) => `document.querySelector('${selector}')`;

function handsOn(browser, locate = find) {
  const shows = (selector) => until(`${selector} is there`, () => browser.run(`Boolean(${locate(selector)})`));
  const labels = () =>
    browser.run(`[...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.getAttribute('aria-label'))`);
  async function click(selector, buttons = ['left']) {
    await shows(selector);
    const isStill = `!${locate('[data-settling]')} && document.getAnimations().length === 0`;
    // The page learns that the board has moved only in the next frame, which a busy machine draws late.
    const inTwoFrames = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(${isStill}))))`;
    await until('the page holds still', async () => (await browser.run(inTwoFrames)) === true);
    const [x, y] = await browser.run(
      `((box) => [box.x + box.width / 2, box.y + box.height / 2])(${locate(selector)}.getBoundingClientRect())`,
    );
    await browser.press({ x, y }, buttons);
  }
  // By flag mode, since WebKit's driver lets go of no button but the left.
  async function flag(cell) {
    for (const selector of ['#more', 'dialog .row:has([href="#i-flag"])', `[data-cell="${cell}"]`, '#flag-mode'])
      await click(selector);
    await shows(`[data-cell="${cell}"][aria-label^=flagged]`);
  }
  return { shows, labels, click, flag };
}

async function play(browser, address) {
  const { shows, labels, click, flag } = handsOn(browser);
  await browser.open(address);
  await shows('#app.ready');
  // If a page loads in the very moment of the installation, WebKit can hang that, or leave the page without the worker.
  if (address.startsWith('http'))
    await until('it is kept for offline play', () => browser.run('Boolean(navigator.serviceWorker.controller)'));
  await click('#level');
  await click('dialog [aria-label="No guessing"]');
  await click('dialog .title-row button');
  await until('the level says so', () => browser.run(`${find('#level-note')}.textContent === 'No guessing'`));
  await flag(0);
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

/** From another origin, with the solver in its worker. */
async function playElement(browser, site) {
  const html = `<script type="module" src="${site}element.js"></script><minesweeper-board rules="no-guess" seed="a" hint></minesweeper-board>`;
  const host = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(`<!doctype html>${html}`),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  await browser.open(`http://127.0.0.1:${host.address().port}/`);
  host.close().closeAllConnections();
  const { shows, click } = handsOn(
    browser,
    (selector) => `${find('minesweeper-board')}.shadowRoot.querySelector('${selector}')`,
  );
  await click('[data-cell="40"]');
  await shows('[data-cell="40"][aria-label^=empty]');
  await click('#hint');
  await shows('#page-forward');
}

/** Wins with two chords, solves a screenshot, and takes the game through a backup. */
async function chordAndBackUp(browser, address, chords) {
  const { shows, click, flag } = handsOn(browser);
  const game = Game.fromMines(3, 3, [4]);
  game.reveal(1, 0);
  await browser.open(`${address}?chords#board=${game.save()}`);
  await until('the link is open', () => browser.run(`window.minesweeper.save() === '${game.save()}'`));
  await shows('#app.ready [data-cell="1"][aria-label^="1"]');
  await flag(4);
  await click('[data-cell="1"]', chords[0]);
  await shows('[data-cell="3"][aria-label^="1"]');
  await click('[data-cell="8"]');
  await click('[data-cell="3"]', chords[1]);
  await shows('#dock[data-panel=result]');

  const press = async (words) => {
    const button = `[...document.querySelectorAll('#page button')].findLast((one) => one.textContent === '${words}')`;
    await until(`${words} is pressed`, () => browser.run(`(${button}.click(), true)`));
  };
  const says = (words) =>
    until(`it says ${words}`, () => browser.run(`${find('.table')}.textContent.includes('${words}')`));
  await browser.run(`(${dropPicture})((${drawScreenshot})(${JSON.stringify(ROWS)}))`);
  await says('13 safe cells');
  await browser.run(`location.assign('#progress')`);
  await says('Won');
  // The drivers cannot reach a downloaded file, so it is caught on its way.
  await browser.run(
    `void (URL.createObjectURL = (file) => ((window.backup = file), '#'), HTMLAnchorElement.prototype.click = () => {})`,
  );
  await press('Back up');
  await until('there is a backup', () => browser.run('Boolean(window.backup)'));
  await press('Delete all');
  await until('it asks', () => browser.run(`document.querySelectorAll('dialog').length > 0`));
  await browser.run(`${find('dialog:last-of-type .bad')}.click()`);
  await until('the history is empty', () => browser.run(`!${find('#page .list .good')}`));
  await browser.run(`((input, picked) => {
    picked.items.add(window.backup);
    input.files = picked.files;
    input.dispatchEvent(new Event('change'));
  })(${find('#page [type=file]')}, new DataTransfer())`);
  await says('It added 1 game');
  await shows('#page .list .good');
}

// Each spends half of its time waiting.
describe('other engines', { concurrency: true }, () => {
  for (const [name, program, start, chords] of ENGINES) {
    test(`${name} plays from disk, embedded and hosted, and then offline chords, backs up and reads a picture`, {
      skip: !program && `${name} is not installed`,
    }, async (t) => {
      const { server, address } = await serve(join(root, 'dist'), 0);
      t.after(() => server.close());
      const browser = await start(program);
      t.after(() => browser.close());
      await play(browser, pathToFileURL(join(root, 'minesweeper.html')).href);
      await playElement(browser, address);
      await play(browser, address);
      server.close().closeAllConnections();
      await chordAndBackUp(browser, address, chords);
    });
  }
});
