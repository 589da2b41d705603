/** Makes the app's icons, the preview for links and the README's pictures, from the built site. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { serve } from '../bin/serve.js';
import { Game, hint, initSync, puzzle } from '../pkg/minesweeper.js';
import { GAME_FORM, makeSavedGame } from '../www/store/game.js';
import { ensureChromium } from './lib/browsers.js';
import { root, say } from './lib/project.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

initSync({ module: readFileSync(join(root, 'pkg/minesweeper_bg.wasm')) });
const { server, address } = await serve(join(root, 'dist'), 0);
const browser = await chromium.launch(await ensureChromium());

/**
 * A game that the coach has played, up to a proof of several sentences or to the last cell.
 * @type {(level: number[], leastMoves: number) => { save: string, clockMs: number, next: number }}
 */
function played([width, height, mines], leastMoves) {
  const game = new Game({ width, height, mines, deal: 'no-guess', seed: 'picture' });
  game.reveal(width >> 1, height >> 1, 0);
  for (let moves = 1, clockMs = 0; ; moves++, clockMs += 640) {
    const { cell, sentences } = hint(game.position());
    const save = game.save();
    if (moves > leastMoves && sentences.length > 2) return { save, clockMs, next: cell };
    for (const mine of sentences.flatMap((sentence) => (sentence.depth === 0 ? [...sentence.mines] : [])))
      game.play({ action: 'flag', cell: mine }, clockMs);
    game.play({ action: 'reveal', cell }, clockMs);
    if (game.state().status === 'won') return { save, clockMs, next: cell };
  }
}

/** @type {(game: ReturnType<typeof played>, theme: string, device?: object) => Promise<import('@playwright/test').Page>} */
async function open({ save, clockMs }, theme, device = { viewport: { width: 1366, height: 768 } }) {
  const page = await browser.newPage({ ...device, locale: 'en', serviceWorkers: 'block', bypassCSP: true });
  const provenance = { tier: Game.load(save).state().puzzle?.tier };
  const game = makeSavedGame({ id: 'picture', save, provenance, ownMoves: 1, clockMs });
  const stored = {
    settings: { version: 1, values: { theme, hasPlayed: true } },
    'journal:game:picture': GAME_FORM.write({ ...game, pages: 0 }),
  };
  await page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage.setItem(`minesweeper:${name}`, JSON.stringify(value));
  }, stored);
  await page.goto(address);
  await page.locator('#app.ready').waitFor();
  return page;
}

/** @type {(page: import('@playwright/test').Page, presses: number) => Promise<Buffer>} */
async function withHint(page, presses) {
  for (let press = 0; press < presses; press++) {
    await page.locator('#hint').click();
    await page.locator('#page-forward').waitFor();
  }
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  return page.screenshot();
}

/** @type {(page: import('@playwright/test').Page, place: string) => Promise<Buffer>} */
async function ofPage(page, place) {
  await page.locator(place).click();
  await page.locator('#page canvas').nth(1).waitFor();
  return withHint(page, 0);
}

/** @type {(html: string, width: number, height: number) => Promise<Buffer>} */
async function compose(html, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; height: 100vh; overflow: hidden; background: #f3f6fc">${html}`);
  return page.screenshot();
}

/** @type {(png: Buffer, style: string) => string} */
const image = (png, style) => `<img src="data:image/png;base64,${png.toString('base64')}" style="${style}">`;

// Without its rounded plate, whose edge would leave specks.
const icon = readFileSync(join(root, 'www/public/icon.svg'), 'utf8').replace(/<rect.*?>/, '');
for (const side of [192, 512]) {
  // A launcher may cut an icon down to a circle of four fifths of its side.
  const html = `<div style="padding: 5vh; background: #ffd84d"><div style="display: grid; height: 90vh">${icon}</div></div>`;
  const frames = UPNG.toRGBA8(UPNG.decode(new Uint8Array(await compose(html, side, side)).buffer));
  // With a few colours it is a fifth of the size, and a first visit fetches it.
  writeFileSync(join(root, `www/public/icon-${side}.png`), Buffer.from(UPNG.encode(frames, side, side, 5)));
}

// Its first proof has a supposition inside another, and two groups at its fifth step.
const fiendish = Game.fromPuzzle(puzzle({ tier: 5, seed: 's24' })).save();
const desktop = await open({ save: fiendish, clockMs: 0, next: 0 }, 'light');
writeFileSync(join(root, 'docs/desktop.png'), await withHint(desktop, 7));
writeFileSync(join(root, 'docs/learn.png'), await ofPage(desktop, '#to-learn'));

const nearlyWon = played([9, 9, 10], Number.POSITIVE_INFINITY);
const winning = await open(nearlyWon, 'light', PHONE);
await winning.locator(`[data-cell="${nearlyWon.next}"]`).dispatchEvent('click');
await winning.waitForTimeout(1100);
const phones = [
  await winning.screenshot(),
  await ofPage(await open(nearlyWon, 'dark', PHONE), '#to-daily'),
  await withHint(await open(played([10, 18, 28], 20), 'classic', PHONE), 0),
];
const framed = phones.map((png) => image(png, 'margin: 20px 0 0 34px; border: 6px solid #1f2637; border-radius: 20px'));
writeFileSync(join(root, 'docs/phones.png'), await compose(framed.join(''), 1342, 896));

const small = await open(played([9, 9, 18], 12), 'light', { viewport: { width: 900, height: 900 } });
await withHint(small, 2);
const [grid, wordmark] = [await small.locator('#board').boundingBox(), await small.locator('.wordmark').innerHTML()];
const clip = {
  x: 450 - Number(grid?.height) / 2,
  y: Number(grid?.y),
  width: Number(grid?.height),
  height: Number(grid?.height),
};
const preview = `<div style="position: absolute; left: 70px; top: 130px; width: 500px; color: #1b2236">
  <div style="width: 150px">${icon}</div>
  <svg viewBox="-2 -4 148 25" style="margin: 34px 0 14px" fill="none" stroke="currentColor" stroke-width="2.4"
    stroke-linecap="round" stroke-linejoin="round"><style>circle:only-of-type[r="2.2"] { fill: #325dcc; stroke: none }</style>${wordmark}</svg>
  <div style="font: 30px / 1.35 Roboto, system-ui; color: #535e78">Boards that never need a guess,<br>and hints that give the proof.</div>
</div>${image(await small.screenshot({ clip }), 'position: absolute; right: 36px; top: 36px')}`;
writeFileSync(join(root, 'www/public/preview.png'), await compose(preview, 1200, 630));

await browser.close();
server.close();
say('Wrote the icons and the preview in www/public/, and the pictures in docs/');
