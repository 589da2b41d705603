/** A move on 1000×1000, early and late in the game. */
import { backupWithLongGame, isMine } from '../tests/long-game.js';
import { LAPTOP, load, withBrowser } from './lib/browser.js';
import { printTable, summarise } from './lib/measure.js';

/** @type {(page: import('@playwright/test').Page, moves: number) => Promise<(string | number)[]>} */
async function row(page, moves) {
  await load(page);
  await page.locator('#history').click();
  const buffer = Buffer.from(backupWithLongGame(moves));
  await page.locator('[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Resume its game' }).click({ timeout: 120_000 });
  await page.locator('[data-cell="500500"]').waitFor();
  await page.waitForTimeout(2000);
  const shown = await page.getByRole('gridcell').evaluateAll((all) => all.map((one) => Number(one.dataset.cell)));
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
  const isKept = (await page.locator('.notice', { hasText: /could not|refus|full/ }).count()) === 0;
  await page.close();
  const { median, p99 } = summarise(times);
  return [`At move ${moves.toLocaleString('en')}`, median, p99, isKept ? 'yes' : 'no'];
}

export const run = () =>
  withBrowser(async (newPage) => {
    const rows = [];
    for (const moves of [1000, 350_000]) rows.push(await row(await newPage(LAPTOP), moves));
    printTable(['ms for a move (target 8)', 'Median', 'p99', 'Stored'], rows);
  });
