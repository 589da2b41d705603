import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../bin/serve.js';
import { root } from '../../scripts/lib/shell.js';
import { listFiles } from '../../scripts/lib/site.js';
import { drawn, expect, SMALL, test } from './player.js';

test.use({ serviceWorkers: 'allow' });

/** Serves a copy of the site that a test may change or take away. */
async function hostCopy(player, folder) {
  cpSync(join(root, 'dist'), folder, { recursive: true });
  const { server, address } = await serve(folder, 0);
  player.site = address;
  return () => {
    server.close();
    server.closeAllConnections();
  };
}

/** Turns the copy into another build, in which every asset has a new name and the old names are gone. */
function deployAnother(folder) {
  const assets = listFiles(join(folder, 'assets'));
  for (const path of listFiles(folder).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, path), 'utf8').replace('"id":"', '"id":"next');
    writeFileSync(
      join(folder, path),
      assets.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const script = (page) => page.locator('script[type=module]').getAttribute('src');

test('after one visit it is installable, and all of it works with the server gone', async ({
  player,
  page,
  context,
}, info) => {
  const stop = await hostCopy(player, info.outputPath('site'));
  await player.open();
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();
  await player.reload();
  await player.menu(/Daily board/);
  await player.shows(136, 'empty');
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await player.button('History').click();
  await player.dialog.getByRole('button', { name: 'Close' }).click();
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hans');
  await expect(page).toHaveTitle('扫雷');
});

test('an update waits for the end of the game and for consent, and leaves other tabs whole', async ({
  player,
  page,
}, info) => {
  const folder = info.outputPath('site');
  const stop = await hostCopy(player, folder);
  await player.open({ game: drawn(SMALL, 0) });
  await player.click(7);
  await controlled(page);
  const other = await player.newTab();
  deployAnother(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await player.reload();
  expect(await script(page)).not.toContain('next-');
  await expect(player.notice).toHaveCount(0);

  await player.click(17);
  await Promise.all([page.waitForEvent('load'), player.button('Reload').click()]);
  expect(await script(page)).toContain('next-');
  await player.shows(17, 'exploded');

  expect(await script(other.page)).not.toContain('next-');
  await other.button('Hint').click();
  await expect(other.dock).toContainText('There is a safe move');
  stop();
});
