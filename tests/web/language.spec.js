import { languages, wordsOf } from '../../scripts/lib/words.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { builtScript, holdBack } from './hindrances.js';

for (const [locale, tag, name] of [
  ['sv-SE', 'en', 'Minesweeper'],
  ['pt-PT', 'pt-BR', 'Campo Minado'],
  ['zh-HK', 'zh-Hant', '踩地雷'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a visitor fetches their own language, a place at a time, and installs the app by its name in it', async ({
      player,
      page,
      context,
    }) => {
      const fetched = new Set();
      context.on('request', (request) =>
        fetched.add(/([\w-]+)-words-([a-z]+)/.exec(request.url())?.slice(1).join(' ')),
      );
      const parts = () => [...fetched].filter(Boolean);
      await player.open();
      await player.activate(40);
      await expect(page).toHaveTitle(name);
      expect(parts()).toEqual([`${tag} first`]);
      await page.locator('#history').click();
      await expect(player.place).toBeVisible();
      expect(parts()).toContain(`${tag} progress`);
      expect(parts().filter((part) => !part.startsWith(tag) || /hints|review|learn/.test(part))).toEqual([]);
      const { data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
      expect(JSON.parse(data)).toMatchObject({ name, short_name: name, lang: tag, start_url: './' });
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
  await expect(page.locator('[rel=modulepreload][href*=-words-first]')).toHaveAttribute('href', /zh-Hans/);
  await page.evaluate(() => location.assign('#board=1.AAAA'));
  await expect(player.notice).toContainText('链接不完整');
});

test('a place that is opened while another language is on its way has its words in both', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  const release = await holdBack(context, builtScript('zh-Hant-words-menus'));
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hant');
  await player.closeDialog();
  await player.button('Progress').click();
  await expect(player.place).toContainText('Your data');
  await player.leavePage();
  release();
  await expect(page).toHaveTitle('踩地雷');
  await page.locator('#history').click();
  await expect(player.place).toContainText('你的資料');
});

test('a place waits for its words, and says why, while one that has its own opens', async ({ player, context }) => {
  await player.open();
  await player.button('Settings').click();
  await player.closeDialog();
  const release = await holdBack(context, builtScript('en-words-progress'));
  await player.button('Progress').click();
  await expect(player.notice).toContainText('still downloading');
  await expect(player.place).toBeHidden();
  await player.button('Settings').click();
  await expect(player.dialog).toContainText('Cell size');
  await player.closeDialog();
  release();
  await player.button('Progress').click();
  await expect(player.place).toContainText('Your data');
});

test('words that cannot be fetched are explained by what the host answered', async ({ player, page, context }) => {
  await context.route(builtScript('en-words-progress'), (route) => route.fulfill({ status: 503 }));
  await player.open();
  await player.button('Progress').click();
  await expect(player.notice).toContainText('the site answered with error 503');
  await expect(page.locator('dialog')).toHaveCount(0);
});

test.describe('in Taiwan', () => {
  test.use({ locale: 'zh-TW' });

  test('a page whose script fails says so in the browser’s language, or in the one chosen', async ({
    player,
    page,
  }) => {
    await player.open();
    await page.route('**/*.js', (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('main')).toContainText(/^\s*踩地雷無法啟動.*請檢查網路/s);
    await page.evaluate(() => localStorage.setItem('minesweeper:settings', '{"version":1,"values":{"language":"ar"}}'));
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText(wordsOf('ar')['early.failed']);
    await expect(page.getByRole('main')).toHaveCSS('direction', 'rtl');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('each language has a line', async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator('noscript p')).toHaveCount(languages().length);
    await expect(page.locator('noscript p:lang(ko)')).toBeVisible();
  });
});

for (const [locale, firstDay, time] of [
  ['en-US', 'Sunday', /\d\.\d\d\ss/],
  ['de-AT', 'Montag', /\d,\d\d\ss/],
  ['ar-EG', 'السبت', /\d\.\d\d\sث/],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('times and the first day of the week are the locale’s', async ({ player, page }) => {
      await player.open({ game: drawn(SMALL, 0) });
      await player.activateAll([3, 7, 8, 12, 13, 18, 14]);
      await expect(player.dock).toContainText(time);
      await page.locator('#to-daily').click();
      await expect(page.locator('.month th').first()).toHaveAttribute('abbr', firstDay);
    });
  });
}

test.describe('in Arabic', () => {
  test.use({ locale: 'ar' });
  const words = wordsOf('ar');
  const leftOf = async (locator) => (await locator.boundingBox()).x;

  test('the page runs from right to left, and the board, its keys and a hint’s left do not', async ({
    player,
    page,
  }) => {
    await player.open({ game: drawn('.*....... ......... ......... ......... ......... .........', 53) });
    expect(await leftOf(page.locator('#to-play'))).toBeGreaterThan(await leftOf(page.locator('#to-learn')));
    expect(await leftOf(player.cell(0))).toBeLessThan(await leftOf(player.cell(8)));
    await player.cell(4).focus();
    await page.keyboard.press('ArrowLeft');
    await expect(player.cell(3)).toBeFocused();
    await page.locator('#hint').click();
    await expect(player.dock).toContainText(words['region.0']);
    expect(words['region.0']).toContain('يسار');
    await player.click(0);
    await expect(player.dock.getByRole('heading')).toHaveText(words['result.won']);
  });

  test('arrow keys follow the calendar, which turns with the page', async ({ player, page }) => {
    await page.clock.setFixedTime(new Date('2026-03-18T12:00'));
    await player.open({ address: '#calendar' });
    await page.locator('#day-2026-03-18').focus();
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('#day-2026-03-17')).toBeFocused();
    expect(await leftOf(page.locator('#day-2026-03-17'))).toBeGreaterThan(
      await leftOf(page.locator('#day-2026-03-18')),
    );
  });
});

test('what was on show in one language does not stay on in the next', async ({ player, page }) => {
  await player.open({ game: drawn('.*....... ......... ......... ......... ......... .......**', 0) });
  await player.menu(/^Show odds/);
  await expect(page.locator('.shared-odds')).toHaveText(/^\d+% each$/);
  await player.paste('9x9x10\nHHH');
  await expect(player.notice).toContainText('only 1 of its 9 rows');
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('fr');
  await expect(page.locator('.shared-odds')).toHaveText(/\d\s%/);
  await expect(page.locator('body')).not.toContainText(/each|rows/);
});
