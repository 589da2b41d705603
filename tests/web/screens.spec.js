/** Every screen and dialog, checked with axe, and for missing words and text that runs off the screen. */
import axe from 'axe-core';
import english from '../../www/text/en.js';
import chinese from '../../www/text/zh-Hans.js';
import { drawn, expect, holdWorker, PHONE, SMALL, test } from './player.js';

async function tour(player, words, check) {
  const { page, dock, dialog } = player;
  const press = (key, within = page) => within.getByRole('button', { name: words[key] }).first().click();
  const menu = async (key) => {
    await page.locator('#more').click();
    await press(key, dialog);
  };
  const inDialog = async (name) => {
    await expect(dialog.getByRole('heading', { level: 2 })).toHaveText(words[name]);
    await check(name);
    await page.keyboard.press('Escape');
  };
  await check('game');
  await page.locator('#zoom').click();
  await page.locator('#hint').click();
  await press('hint.ask-clues');
  await press('hint.ask-proof');
  await check('hint');
  await page.locator('#zoom').click();
  await page.locator('#pause').click();
  await check('pause');
  await page.locator('#cover button').click();
  await player.cell(17).evaluate((cell) => cell.click());
  await expect(dock.getByRole('button', { name: words['loss.show'] })).toBeVisible();
  await check('loss');
  await press('share', dock);
  await inDialog('share');
  await press('review', dock);
  await press('review.previous');
  await check('review');
  await page.locator('#history').click();
  await press('history.delete.all', dialog);
  await inDialog('history.delete.title');
  await inDialog('history');
  await page.locator('#level').click();
  await inDialog('level.title');
  await page.locator('#settings').click();
  await dialog.locator('summary').click();
  await inDialog('settings');
  await page.evaluate((save) => location.assign(`#board=${save}`), drawn('*. .. ..', 4).save());
  await expect(page.getByRole('gridcell')).toHaveCount(6);
  await menu('share');
  await inDialog('share');
  await page.locator('#new-game').click();
  await menu('unfinished');
  await inDialog('unfinished');
  await page.locator('#more').click();
  await inDialog('more');
  await menu('help');
  await press('keys', dialog);
  await inDialog('keys');
  await inDialog('help');
  await menu('open');
  await player.choose('junk.avf', 'junk');
  await expect(player.notice).toBeVisible();
  await inDialog('open');
  await menu('analysis');
  await press('analysis.set-up');
  await inDialog('analysis.set-up');
  await check('analysis');
  await menu('watch');
  await expect(dock.getByRole('slider')).toBeVisible();
  await check('watch');
}

async function checkWithAxe(page, screen) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { 'target-size': { enabled: true } } }));
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`))).toEqual([]);
}

const LOOKS = [
  { name: 'light, on a laptop', theme: 'light' },
  { name: 'dark, in Chinese, on a phone', theme: 'dark', words: chinese, use: { ...PHONE, locale: 'zh-CN' } },
  {
    name: 'classic, on a phone on its side',
    theme: 'classic',
    use: { ...PHONE, viewport: { width: 844, height: 390 } },
  },
  { name: 'high contrast, with 200% text, on a phone', theme: 'contrast', textSize: '200%', use: PHONE },
];

for (const { name, theme, words = english, textSize = '', use = {} } of LOOKS) {
  test.describe(name, () => {
    test.use({ ...use, reducedMotion: 'reduce' });

    test('every screen passes axe, has its words, and fits', async ({ player, page }, info) => {
      test.slow();
      await player.open({ game: drawn(SMALL, 0), settings: { theme } });
      await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), textSize);
      await tour(player, words, async (screen) => {
        if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${screen}.png`) });
        await checkWithAxe(page, screen);
        expect
          .soft(await page.locator('body').innerText(), screen)
          .not.toMatch(/undefined|NaN|[{}]|\b[a-z]+\.[a-z]+-[a-z]+\b/);
        const cutOff = await page
          .locator('button, select, dialog, #dock')
          .evaluateAll((all) =>
            all
              .filter((one) => one.getBoundingClientRect().right > innerWidth + 1)
              .map((one) => one.outerHTML.slice(0, 80)),
          );
        expect.soft(cutOff, screen).toEqual([]);
      });
    });
  });
}

test('the language can be switched, labels and errors included, and is remembered', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect(player.dialog.getByLabel('语言')).toBeFocused();
  await player.shows(2, '未翻开，第 1 行第 3 列');
  await player.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await page.evaluate(() => location.assign('#board=1.AAAA'));
  await expect(player.notice).toContainText('链接不完整');
});

test('the rarer screens pass axe: a win, full statistics, a slow deal, no board, and a failed start', async ({
  player,
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open({ settings: { level: { width: 5, height: 5, mines: 8 } } });
  for (let wins = 0; wins < 2; wins++) {
    await player.button('New game').click();
    await player.cell(12).click();
    await player.win((cell) => player.cell(cell).evaluate((element) => element.click()));
    await expect.poll(async () => (await player.snapshot()).story.end.filed).toBe(true);
  }
  await checkWithAxe(page, 'win');
  await player.button('History').click();
  await expect(player.dialog.getByRole('img')).toBeVisible();
  await checkWithAxe(page, 'statistics');

  const release = await holdWorker(context);
  await page.evaluate(() => [sessionStorage, localStorage].map((storage) => storage.clear()));
  await player.open({ settings: { level: { width: 12, height: 1, mines: 3 }, grade: 'medium' } });
  await page.getByRole('switch').check();
  await player.click(0);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await checkWithAxe(page, 'dealing');
  release();
  await expect(player.dialog).toContainText('No board found', { timeout: 60_000 });
  await checkWithAxe(page, 'no board');

  await page.route('**/*.wasm', (route) => route.abort());
  await page.reload();
  await expect(player.button('Reload')).toBeVisible();
  await checkWithAxe(page, 'failed start');
});
