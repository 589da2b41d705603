/** A move on 1000×1000, early and late in the game. */
import { isMine, longSave } from '../tests/long-game.js';
import { storedFixture } from '../tests/stored.js';
import { LAPTOP, load, withBrowser } from './lib/browser.js';
import { printTable, summarise } from './lib/measure.js';

/** @type {(page: import('@playwright/test').Page, moves: number) => Promise<(string | number)[]>} */
async function row(page, moves) {
  // In the first stored form, which every release reads.
  const first = storedFixture('game-1');
  const stored = JSON.stringify({ ...first, save: longSave(moves), clockMs: moves * 400, paused: false });
  await page.goto('icon.svg');
  await page.evaluate((text) => sessionStorage.setItem('minesweeper:game', text), stored);
  await load(page);
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 600);
  await page.waitForTimeout(2000);
  const shown = await page
    .getByRole('gridcell', { name: /^covered/ })
    .evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const scriptMs = async () =>
    1000 *
    Number(
      (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value,
    );
  const before = await scriptMs();
  const times = await page.evaluate(
    async (cells) => {
      const all = [];
      for (const cell of cells) {
        const element = /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${cell}"]`));
        const start = performance.now();
        element.click();
        all.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
      return all;
    },
    shown.filter((cell) => !isMine(cell)).slice(0, 200),
  );
  const allScript = ((await scriptMs()) - before) / times.length;
  await page.close();
  const { median, p99 } = summarise(times);
  return [`At move ${moves.toLocaleString('en')}`, median, p99, allScript];
}

export const run = () =>
  withBrowser(async (newPage) => {
    const rows = [];
    for (const moves of [1000, 350_000]) rows.push(await row(await newPage(LAPTOP), moves));
    printTable(['ms for a move', 'Median', 'p99', 'Mean, with storing and drawing'], rows);
  });
