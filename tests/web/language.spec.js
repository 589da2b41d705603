import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { builtScript, holdBack } from './hindrances.js';

for (const [locale, tag, name] of [
  ['en-US', 'en', 'Minesweeper'],
  ['zh-CN', 'zh-Hans', '扫雷'],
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
