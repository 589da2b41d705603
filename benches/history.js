/** Start-up and the history panel, with no games stored and with 50,000. */
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { storedFixture } from '../tests/stored.js';
import { deal, Game } from '../tests/wasm/engine.js';
import { LAPTOP, load, withBrowser, written } from './lib/browser.js';
import { figure, printTable, summarise } from './lib/measure.js';

const GAMES = 50_000;
const RESTORES = 5;

/**
 * A finished Expert game; one in three is won.
 * @param {number} seed
 */
function playedGame(seed) {
  const options = { width: 30, height: 16, mines: 99, seed: String(seed) };
  const [game, mines] = [new Game(options), deal(options, 3, 3)];
  game.reveal(3, 3);
  for (let cell = 0; cell < (seed % 3 ? 240 : 480); cell++) {
    if (game.state().tiles[cell] === 9 && !mines.includes(cell))
      game.play({ action: 'reveal', cell }, cell * (200 + seed));
  }
  game.play({ action: 'reveal', cell: mines[0] });
  return game.save();
}

function backup() {
  const saves = Array.from({ length: 90 }, (_, seed) => playedGame(seed));
  const frame = storedFixture('backup-1');
  const games = Array.from({ length: GAMES }, (_, at) => ({
    ...frame.games[0],
    id: randomBytes(8).toString('hex'),
    endedAt: 1.7e12 + at * 6e5,
    save: saves[at % saves.length],
  }));
  return JSON.stringify({ ...frame, settings: { version: 1, values: {} }, games });
}

/**
 * Each time from a fresh load, so the panel's code and database are opened anew.
 * @param {import('@playwright/test').Page} page
 */
async function measure(page) {
  const [starts, opens] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < 11; run++) {
    starts.push(await load(page));
    const open = page.evaluate(async () => {
      const start = performance.now();
      document.getElementById('history')?.click();
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!document.getElementById('page')?.textContent?.match(/Win rate|Play a game/));
      return performance.now() - start;
    });
    opens.push(await open);
  }
  return [summarise(starts).median, summarise(opens).median, summarise(opens).max];
}

/** @param {import('@playwright/test').Page} page */
async function timeRecords(page) {
  const start = performance.now();
  await page.locator('#records').click();
  await page.getByLabel('Average of').waitFor();
  console.log(`Records, of one level: ${figure(performance.now() - start)} ms\n`);
}

/**
 * Runs in the page: the seconds from the choice of a file until the page shows `text`.
 * @type {(text: string) => Promise<number>}
 */
async function timeUntilShown(text) {
  await new Promise((resolve) => addEventListener('change', resolve, true));
  const start = performance.now();
  while (!document.getElementById('page')?.textContent?.includes(text))
    await new Promise((resolve) => setTimeout(resolve, 20));
  return (performance.now() - start) / 1000;
}

/** @type {(page: import('@playwright/test').Page, file: string) => Promise<number>} */
async function timeRestore(page, file) {
  await load(page);
  await page.locator('#history').click();
  await page.locator('#page .actions').first().waitFor();
  const seconds = page.evaluate(timeUntilShown, `(${written(GAMES)})`);
  await page.locator('[type=file]').setInputFiles(file);
  return seconds;
}

export const run = () =>
  withBrowser(async (newPage) => {
    let page = await newPage(LAPTOP);
    const empty = await measure(page);
    const folder = mkdtempSync(join(tmpdir(), 'minesweeper-'));
    const [file, text] = [join(folder, 'backup.json'), backup()];
    writeFileSync(file, text);
    const restores = [];
    for (let run = 0; run < RESTORES; run++) {
      await page.close();
      page = await newPage(LAPTOP);
      restores.push(await timeRestore(page, file));
    }
    const { median, max } = summarise(restores);
    console.log(
      `Restored ${GAMES} Expert games (${figure(text.length / 1e6)} MB) in ${figure(median)} s, at most ${figure(max)}\n`,
    );
    rmSync(folder, { recursive: true });
    await timeRecords(page);
    printTable(
      ['ms', 'Start-up, median', 'Panel, median', 'Panel, slowest'],
      [
        ['No games', ...empty],
        [`${GAMES} games`, ...(await measure(page))],
      ],
    );
  });
