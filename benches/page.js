/** Start-up, clicks, idling and panning, in a real browser. */
import { deal, Game, probabilities } from '../tests/wasm/engine.js';
import { LAPTOP, load, PHONE, withBrowser } from './lib/browser.js';
import { figure, printTable, summarise } from './lib/measure.js';

/** @typedef {import('@playwright/test').Page} Page */

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };

/** @param {Page} page */
async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

/** @param {Page} page */
async function startUp(page) {
  const devtools = await slowDown(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  const ms = await load(page);
  await page.waitForTimeout(500);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + Reflect.get(entry, 'value'), 0);
  });
  await page.close();
  return { ms, shift };
}

/**
 * Runs in the page. For each `type` event, it notes the time that the handlers and the next frame's drawing took,
 * and whether that frame drew anything.
 * @param {string} type
 */
function watchFrames(type) {
  /** @type {{ ms: number, drew: boolean }[]} */
  const frames = [];
  const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector('canvas')?.getContext('2d'));
  const watched = { frames, draws: 0 };
  const { drawImage } = context;
  context.drawImage = (/** @type {unknown[]} */ ...args) => {
    watched.draws++;
    Reflect.apply(drawImage, context, args);
  };
  let [start, ms, draws] = [0, 0, 0];
  const begin = () => {
    start = performance.now();
  };
  function before() {
    draws = watched.draws;
    begin();
    requestAnimationFrame(begin);
  }
  function after() {
    ms = performance.now() - start;
    requestAnimationFrame(() => {
      // Reading a pixel makes the browser finish the drawing that it would otherwise put off.
      context.getImageData(0, 0, 1, 1);
      frames.push({ ms: ms + performance.now() - start, drew: watched.draws > draws });
    });
  }
  addEventListener(type, before, true);
  addEventListener(type, after);
  return watched;
}

/** @type {(game: Game) => number} A cell without a mine, from the top left. */
function safeCell(game) {
  const mines = deal(game.options(), 15, 8);
  return game.state().tiles.findIndex((tile, cell) => tile === 9 && !mines.includes(cell));
}

/** @type {(game: Game) => number} A move that fair rules let pass, and if possible one that they have to judge. */
function judgedCell(game) {
  const odds = probabilities(game.position());
  const least = Math.min(...odds.filter((risk) => risk < 1));
  const cells = [...odds.keys()].filter((cell) => odds[cell] === least);
  return cells.find((cell) => game.needsRuling({ action: 'reveal', cell })) ?? cells[0];
}

/**
 * @param {Page} page
 * @param {(game: Game) => number} choose
 * @param {number} [most] clicks; by default the game is played to its end
 */
async function clicks(page, choose, most = Number.POSITIVE_INFINITY) {
  await load(page);
  await page.waitForLoadState('networkidle');
  await slowDown(page);
  const watched = await page.evaluateHandle(watchFrames, 'pointerup');
  // Releases before the hook kept the game in sessionStorage.
  const saveOnBoard = () => Object(window).minesweeper?.save() ?? JSON.parse(sessionStorage['minesweeper:game']).save;
  const game = async () => Game.load(await page.evaluate(saveOnBoard));
  /** @param {number} cell */
  async function click(cell) {
    await page.locator(`[data-cell="${cell}"]`).click({ delay: 60 });
    // Until its animation has ended, so that each frame is this click's alone.
    await page.waitForTimeout(600);
  }
  await click(255);
  for (let made = 1; made < most && (await game()).state().status === 'playing'; made++)
    await click(choose(await game()));
  // The result has animations of its own.
  await page.waitForTimeout(4000);
  const { frames, draws } = await watched.jsonValue();
  await page.waitForTimeout(3000);
  const idleDraws = (await watched.jsonValue()).draws - draws;
  await page.close();
  return { frames, idleDraws };
}

/**
 * @param {Page} page
 * @param {{ zoomOuts?: number, repaints?: boolean }} [options] `repaints` paints every frame afresh, for comparison
 */
async function pan(page, { zoomOuts = 0, repaints = false } = {}) {
  await load(page);
  await page.locator('[data-cell="500500"]').dispatchEvent('click');
  for (let step = 0; step < zoomOuts; step++) await page.keyboard.press('-');
  await page.waitForTimeout(800);
  const watched = await page.evaluateHandle(watchFrames, 'wheel');
  await page.evaluate(async (repaints) => {
    const canvas = document.querySelector('canvas');
    for (let frame = 0; frame < 200; frame++) {
      const step = frame % 40 < 20 ? 1 : -1;
      canvas?.dispatchEvent(
        new WheelEvent('wheel', { deltaX: 9 * step, deltaY: 14 * step, bubbles: true, cancelable: true }),
      );
      if (repaints) canvas?.dispatchEvent(new Event('contextrestored'));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  }, repaints);
  const { frames } = await watched.jsonValue();
  await page.close();
  return frames.map(({ ms }) => ms);
}

/**
 * What each of 2,000 moves of the mouse costs the page's handlers. Its path is recorded only while the clock runs.
 * @type {(page: Page, isRecording: boolean) => Promise<number[]>}
 */
async function mouseMoves(page, isRecording) {
  await load(page);
  if (isRecording) await page.locator('[data-cell="255"]').click();
  await page.waitForTimeout(800);
  await slowDown(page);
  const times = await page.evaluate(async () => {
    const all = [];
    for (let step = 0; step < 2000; step++) {
      const place = { clientX: 400 + (step % 500), clientY: 200 + (step % 300) };
      const event = new PointerEvent('pointermove', { ...place, pointerType: 'mouse', bubbles: true });
      const start = performance.now();
      document.querySelector('canvas')?.dispatchEvent(event);
      all.push(performance.now() - start);
      if (step % 8 === 0) await new Promise(requestAnimationFrame);
    }
    return all;
  });
  await page.close();
  return times;
}

/** @type {(name: string, values: number[]) => (string | number)[]} */
function row(name, values) {
  const { median, p99 } = summarise(values);
  return [name, median, p99];
}

export const run = () =>
  withBrowser(async (newPage) => {
    const starts = [];
    for (let count = 0; count < 5; count++) starts.push(await startUp(await newPage(PHONE)));
    const level = { width: 30, height: 16, mines: 99 };
    const { frames, idleDraws } = await clicks(await newPage(LAPTOP, { level }), safeCell);
    const fair = await clicks(await newPage(LAPTOP, { level, fairness: 'strict' }), judgedCell, 51);
    const huge = { level: { width: 1000, height: 1000, mines: 90_000 } };
    printTable(
      ['ms', 'Median', 'p99'],
      [
        row(
          'Playable on a slow phone',
          starts.map(({ ms }) => ms),
        ),
        row(
          'Expert click and its frame, CPU 4× slower',
          frames.map(({ ms }) => ms),
        ),
        row(
          'The same under Strict',
          fair.frames.map(({ ms }) => ms),
        ),
        row('Mouse move, recorded, CPU 4× slower', await mouseMoves(await newPage(LAPTOP, { level }), true)),
        row('The same before the game, not recorded', await mouseMoves(await newPage(LAPTOP, { level }), false)),
        row('Pan frame, laptop', await pan(await newPage(LAPTOP, huge))),
        row('Pan frame, laptop, 10 px cells', await pan(await newPage(LAPTOP, huge), { zoomOuts: 4 })),
        row('Pan frame, laptop, 2 px cells', await pan(await newPage(LAPTOP, huge), { zoomOuts: 10 })),
        row('Pan frame, phone at 3× pixels', await pan(await newPage(PHONE, huge))),
        row('Pan frame, laptop, if painted afresh', await pan(await newPage(LAPTOP, huge), { repaints: true })),
      ],
    );
    console.log(
      `The first click took ${figure(frames[0].ms)} ms, and the winning one ${figure(Number(frames.at(-1)?.ms))}`,
    );
    console.log(`Layout shift at start-up: ${Math.max(...starts.map(({ shift }) => shift))}`);
    for (const [rule, all] of Object.entries({ Classic: frames, Strict: fair.frames }))
      console.log(`${rule} clicks drawn in the next frame: ${all.filter(({ drew }) => drew).length} of ${all.length}`);
    console.log(`Drawing calls in 3 idle seconds: ${idleDraws}`);
  });
