/** Every place and state, at every size: no text clipped or overlapping, no control out of reach, no board that moved. */
import { writeFileSync } from 'node:fs';
import axe from 'axe-core';
import { languages, wordsOf } from '../../../scripts/lib/words.js';
import { expect, test } from '../fixtures.js';
import { holdWorker } from '../hindrances.js';
import { layoutFaults } from './layout.js';
import { gameInProgress, tour } from './tour.js';

/** Below this, or where very large text outgrows the strip, the view goes to the cells that the strip speaks of. */
const LEGIBLE = 16;

const EVERY = /./;
const MAIN =
  /^(game|a hard proof’s steps|notice|figures of a loss|summary|progress|daily page|puzzles page|learn|levels|settings|win|analysis)$/;
/** The longest languages get the screen that has the least room. */
const USUAL_LOOKS = [
  { size: '1366x768', theme: 'light', withAxe: EVERY },
  ...['de', 'ru', 'ar'].map((language) => ({ size: '320x568', theme: 'light', language })),
];
const MORE_LOOKS = [
  { size: '390x844', theme: 'contrast', textSize: '200%', withAxe: MAIN },
  ...['en', 'es', 'fr', 'ja', 'ko', 'pl', 'pt-BR'].map((language) => ({ size: '320x568', theme: 'light', language })),
  { size: '1366x768', theme: 'dark', language: 'ar', withAxe: MAIN },
  { size: '844x390', theme: 'light', language: 'ar' },
  { size: '568x320', theme: 'dark', withAxe: MAIN },
  { size: '390x844', theme: 'dark', language: 'zh-Hans', withAxe: MAIN },
  { size: '1366x768', theme: 'light', language: 'zh-Hans' },
  { size: '390x664', theme: 'classic', language: 'zh-Hant' },
  { size: '844x390', theme: 'classic', withAxe: MAIN },
  { size: '1920x1080', theme: 'light', language: 'zh-Hant' },
];
const ALL_LOOKS = [...new Set([...USUAL_LOOKS, ...MORE_LOOKS].map(({ size }) => size))].flatMap((size) =>
  languages().flatMap((language) => ['light', 'dark'].map((theme) => ({ size, theme, language }))),
);

async function checkWithAxe(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    // One row of the board stands for its hundreds of cells, which are all made alike.
    window.axe.run(
      { exclude: '[role=row]:nth-child(n+2), [role=gridcell]:nth-child(n+4)' },
      { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] },
    ),
  );
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`))).toEqual([]);
}

/** As a picture, and as a screen reader is given it, for someone who reads a language in place. */
async function keepScreen(page, path) {
  await page.screenshot({ path: `${path}.png` });
  const outline = await page.locator('body').ariaSnapshot();
  writeFileSync(`${path}.txt`, outline.replace(/^ *- (row|gridcell)\b.*\n/gm, ''));
}

async function checkLayout(page, screen) {
  expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
  const text = await page.locator('body').innerText();
  expect.soft(text, screen).not.toMatch(/undefined|NaN|[{}]|\b[a-z]+\.[a-z]+(-[a-z]+)*\b/);
}

/** The board's frame, and where its first cell lies, in view or not. */
const whereIsBoard = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const cell = document.querySelector('[role=gridcell]');
    const { x, y, width } = cell.getBoundingClientRect();
    const corner = [x - (cell.ariaColIndex - 1) * width, y - (cell.parentElement.ariaRowIndex - 1) * width];
    const frame = document.querySelector('#board').getBoundingClientRect().toJSON();
    return { frame, corner: corner.map(Math.round), cellSize: width };
  });

for (const { size, theme, language = 'en', textSize = '', withAxe } of process.env.ALL_LOOKS
  ? ALL_LOOKS
  : [...USUAL_LOOKS, ...(process.env.THOROUGH ? MORE_LOOKS : [])]) {
  const [width, height] = size.split('x').map(Number);
  const isPhone = Math.min(width, height) < 500;

  test.describe([size, theme, language, textSize].join(' ').trim(), () => {
    test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone, locale: language });
    test.use({ reducedMotion: 'reduce' });

    test('every screen has its words and fits, and the board stays put', async ({ player, page }, info) => {
      test.slow();
      await player.open({ game: gameInProgress(), settings: { theme } });
      await page.evaluate((fontSize) => void Object.assign(document.documentElement.style, { fontSize }), textSize);
      await player.settled();
      let marked;
      let count = 0;
      async function at(screen) {
        if (process.env.SCREENSHOTS) await keepScreen(page, info.outputPath(`${++count + 10} ${screen}`));
        await checkLayout(page, screen);
        if (withAxe?.test(screen)) await checkWithAxe(page, screen);
      }
      async function compare(screen, mayZoom) {
        const now = await whereIsBoard(page);
        if (mayZoom) expect.soft(now.frame, screen).toEqual(marked.frame);
        else expect.soft(now, screen).toEqual(marked);
        await at(screen);
      }
      await tour(player, await wordsOf(language), {
        at,
        mark: async () => {
          marked = await whereIsBoard(page);
        },
        still: (screen) => compare(screen, marked.cellSize < LEGIBLE || Boolean(textSize)),
        back: (screen) => compare(screen, false),
      });
    });
  });
}

test('the check of a layout finds each kind of fault', async ({ player, page }) => {
  await player.open();
  for (const [selector, style, fault] of [
    ['#level b', 'width: 20px', '“Beginner” is clipped'],
    ['#to-daily', 'margin-left: -4rem', '“Play” overlaps “Daily”'],
    ['#hint', 'translate: 0 -200vh', '“Hint” is out of reach'],
    ['#settings', 'width: 8px; min-width: 0; padding: 0', '“Settings” is too small'],
    ['#tip', 'width: 1rem; overflow-wrap: anywhere', 'is squeezed'],
  ]) {
    await page.locator(selector).evaluate((element, cssText) => void Object.assign(element.style, { cssText }), style);
    expect((await page.evaluate(layoutFaults)).join()).toContain(fault);
  }
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

  test('the first screen fits in every language, as another tab changes that', async ({ player, page }) => {
    await player.open({ settings: { level: { width: 16, height: 16, mines: 40 }, noGuess: true } });
    const other = await page.context().newPage();
    await other.goto(`${player.site}icon.svg`);
    for (const language of languages()) {
      await other.evaluate((language) => {
        const { version, values } = JSON.parse(localStorage['minesweeper:settings']);
        localStorage['minesweeper:settings'] = JSON.stringify({ version, values: { ...values, language } });
      }, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await checkLayout(page, language);
    }
  });

  test('the rarer screens fit and pass axe: the first, a record, statistics, a restore, dealing, and failures', async ({
    player,
    page,
    context,
  }, info) => {
    async function check(screen) {
      if (process.env.SCREENSHOTS) await keepScreen(page, info.outputPath(screen));
      await checkLayout(page, screen);
      await checkWithAxe(page, screen);
    }
    await player.open();
    await check('first screen');
    await page.locator('#history').click();
    await expect(player.button('Play a game')).toBeVisible();
    await check('empty progress');
    await player.open({ settings: { level: { width: 5, height: 5, mines: 8 } } });
    for (let wins = 0; wins < 2; wins++) {
      await player.button('New game').click();
      await player.activate(12);
      await player.win(player.activate);
      await expect(player.dock).toContainText(/first win|best/);
      await check(`win ${wins + 1}`);
    }
    await page.keyboard.press('Escape');
    await page.locator('#history').click();
    await expect(player.place.getByRole('img')).toBeVisible();
    await check('statistics');
    await player.unfold('records');
    await expect(player.place.getByLabel('Average of')).toBeVisible();
    await check('records');
    await player.choose('backup.json', (await player.download(() => player.button('Back up').click())).buffer);
    await expect(player.notice).toContainText('The backup is restored');
    await check('restored');

    const release = await holdWorker(context);
    await page.evaluate(() => [sessionStorage, localStorage].map((storage) => storage.clear()));
    await player.open({ settings: { level: { width: 12, height: 1, mines: 3 }, noGuess: true, grade: 'medium' } });
    await player.activate(0);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await check('dealing');
    release();
    await expect(player.dialog).toContainText('No board found', { timeout: 60_000 });
    await check('no board');

    await page.route('**/*.wasm', (route) => route.abort());
    await page.reload();
    await expect(player.button('Reload')).toBeVisible();
    await check('failed start');
  });
});
