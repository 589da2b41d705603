/** Opening a folder, and a zip, of 1,000 and of 10,000 Expert replays; beside ms-toollib, which only reads them. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { say } from '../scripts/lib/project.js';
import { replayFile, wonGame, zipOf } from '../tests/replays.js';
import { LAPTOP, load, withBrowser, written } from './lib/browser.js';
import { printTable } from './lib/measure.js';

const COUNTS = [1000, 10_000];
/** About a minute a game, with the pointer's place as often as a speed player's file has it. */
const PLAY = { level: { width: 30, height: 16, mines: 99 }, pace: 250, sampleMs: 12 };

const PEER = `
import os, sys, time, ms_toollib
start = time.perf_counter()
for name in os.listdir(sys.argv[1]):
    video = ms_toollib.EvfVideo(os.path.join(sys.argv[1], name))
    (getattr(video, "parse", None) or video.parse_video)()
    video.analyse()
print(time.perf_counter() - start)`;

/** @type {(folder: string, count: number) => Promise<number>} Writes the folder and its zip, and gives the megabytes. */
async function writeReplays(folder, count) {
  mkdirSync(folder);
  const files = Array.from({ length: count }, (_, at) =>
    replayFile(`${at}.evf`, wonGame(at, PLAY), { player: 'Ann', startedAt: 1.6e12 + at * 1e7 }),
  );
  for (const { name, buffer } of files) writeFileSync(join(folder, name), buffer);
  writeFileSync(`${folder}.zip`, await zipOf(files));
  return files.reduce((sum, { buffer }) => sum + buffer.length, 0) / 1e6;
}

/**
 * Runs in the page: the seconds from an event until the page shows `text`, and the longest that a timer was kept waiting.
 * @type {(awaited: [event: string, text: string]) => Promise<number[]>}
 */
async function timeUntilShown([event, text]) {
  await new Promise((resolve) => addEventListener(event, resolve, true));
  const start = performance.now();
  let longest = 0;
  while (!document.body.textContent?.includes(text)) {
    const asked = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 10));
    longest = Math.max(longest, performance.now() - asked - 10);
  }
  return [(performance.now() - start) / 1000, longest];
}

/** @type {(page: import('@playwright/test').Page, path: string, count: number) => Promise<number[]>} */
async function measure(page, path, count) {
  await load(page);
  const opening = page.evaluate(
    timeUntilShown,
    /** @type {[string, string]} */ (['drop', `${written(count)} games came in`]),
  );
  const devtools = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop'])) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  const figures = await opening;
  const claiming = page.evaluate(
    timeUntilShown,
    /** @type {[string, string]} */ (['change', `Your replays · Expert · safe start (${written(count)})`]),
  );
  await page.getByRole('switch', { name: 'Ann' }).check();
  await page.getByRole('button', { name: 'See them in Progress' }).click();
  figures.push(...(await claiming));
  await page.close();
  return figures;
}

export const run = () =>
  withBrowser(async (newPage) => {
    const home = mkdtempSync(join(tmpdir(), 'minesweeper-'));
    const rows = [];
    try {
      for (const count of COUNTS) {
        const folder = join(home, String(count));
        const megabytes = await writeReplays(folder, count);
        for (const [name, path] of Object.entries({ folder, zip: `${folder}.zip` })) {
          rows.push([
            `${count}, ${Math.round(megabytes)} MB, ${name}`,
            ...(await measure(await newPage(LAPTOP), path, count)),
          ]);
        }
        const peer = spawnSync('python3', ['-c', PEER, folder], { encoding: 'utf8' });
        if (peer.status === 0)
          say(`ms-toollib reads ${count} in ${Number(peer.stdout).toFixed(1)} s, and stores nothing`);
        else say('ms-toollib is missing or failed, so it is left out: pip install ms-toollib');
      }
    } finally {
      rmSync(home, { recursive: true });
    }
    printTable(['Replays', 'Opened, s', 'Longest freeze, ms', 'Claimed and counted, s', 'Longest freeze, ms'], rows);
  });
