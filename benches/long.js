/** A move on 1000×1000, early and late in the game. */
import { isMine, longSave } from '../tests/long-game.js';
import { storedFixture } from '../tests/stored.js';
import { LAPTOP, load, withBrowser } from './lib/browser.js';
import { printTable, summarise } from './lib/measure.js';

const MOVES = 300;

/** @type {(cells: number[]) => Promise<number[]>} Runs in the page. */
async function timeClicks(cells) {
  const times = [];
  for (const cell of cells) {
    const element = /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${cell}"]`));
    const start = performance.now();
    element.click();
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  return times;
}

/** @type {(page: import('@playwright/test').Page, moves: number) => Promise<(string | number)[]>} */
async function row(page, moves) {
  // In the first stored form, which every release reads.
  const first = storedFixture('game-1');
  const stored = JSON.stringify({ ...first, save: longSave(moves), clockMs: moves * 400, paused: false });
  await page.goto('icon.svg');
  await page.evaluate((text) => sessionStorage.setItem('minesweeper:game', text), stored);
  await load(page);
  await page.mouse.move(600, 400);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  async function scriptMs() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * Number(metrics.find(({ name }) => name === 'ScriptDuration')?.value);
  }
  const times = [];
  let allScript = 0;
  while (times.length < MOVES) {
    await page.mouse.wheel(0, 600);
    await page.waitForTimeout(1000);
    const shown = await page
      .getByRole('gridcell', { name: /^covered/ })
      .evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));
    const safe = shown.filter((cell) => !isMine(cell)).slice(0, MOVES - times.length);
    const before = await scriptMs();
    times.push(...(await page.evaluate(timeClicks, safe)));
    allScript += (await scriptMs()) - before;
  }
  await page.close();
  const { median, p99, max } = summarise(times);
  return [`At move ${moves.toLocaleString('en')}`, median, p99, max, allScript / MOVES];
}

export const run = () =>
  withBrowser(async (newPage) => {
    const rows = [];
    for (const moves of [1000, 350_000]) rows.push(await row(await newPage(LAPTOP), moves));
    printTable(['ms for a move', 'Median', 'p99', 'Slowest', 'Mean, with storing and drawing'], rows);
  });
