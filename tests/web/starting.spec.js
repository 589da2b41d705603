import { cpSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { manifestPath } from '../../scripts/lib/manifest.js';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';
import { languages } from '../../scripts/lib/words.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';

const dist = join(root, 'dist');
const weigh = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);

test('all that is fetched up to the first opened cell weighs under 110 kB, in every language', async ({
  player,
  context,
  site,
}) => {
  // A headless browser does not ask for these, and a real one does.
  const fetched = new Set(['icon.svg', 'icon-192.png']);
  context.on('request', (request) => fetched.add(request.url().slice(site.length) || 'index.html'));
  await player.open();
  await player.click(40);
  await player.shows(40, 'empty');
  const firstWords = (tag) => listFiles(dist).find((path) => path.includes(`/${tag}-words-first-`));
  // Languages differ in these words and in the manifest alone, as language.spec.js shows.
  const common = [...fetched].filter((path) => !['sw.js', firstWords('en')].includes(path));
  expect(common.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  for (const tag of languages()) {
    const bytes = weigh([...common, firstWords(tag), manifestPath(tag)]);
    console.log(`${tag}: ${bytes} bytes gzipped up to the first opened cell`);
    expect.soft(bytes, tag).toBeLessThan(110_000);
  }
});

test('the readers of files and of pictures each come with the first of its kind, and not with a hint or a file to save', async ({
  player,
  context,
}) => {
  const sizes = new Set();
  context.on('request', (request) => {
    const [path] = /assets\/.*\.wasm/.exec(request.url()) ?? [];
    if (path) sizes.add(statSync(join(dist, path)).size);
  });
  const sizesOf = (...builds) => builds.map((build) => statSync(join(root, build, 'minesweeper_bg.wasm')).size);
  await player.open({ game: drawn(SMALL, 0) });
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  await player.menu(/^Share/);
  await player.saveAs(/EVF/);
  await player.closeDialog();
  expect([...sizes]).toEqual(sizesOf('pkg-core', 'pkg-solver'));
  await player.analyse('4x2x2 HHHH 11HH');
  expect([...sizes]).toEqual(sizesOf('pkg-core', 'pkg-solver', 'pkg-files'));
  await player.dropScreenshot();
  expect([...sizes]).toEqual(sizesOf('pkg-core', 'pkg-solver', 'pkg-files', 'pkg'));
});

test('a hint brings the icons that the first screen does without', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await expect(page.locator('#i-left')).toHaveCount(0);
  await player.button('Hint').click();
  await expect(player.dock.locator('[href="#i-left"]')).toBeAttached();
  await expect(page.locator('#i-left')).toBeAttached();
});

test('a link’s preview has a title, a description and a picture', async ({ page, site }) => {
  await page.goto(site);
  const stated = (name) => page.locator(`[property="og:${name}"]`).getAttribute('content');
  expect(await stated('title')).toBe('Minesweeper');
  expect(await stated('description')).toContain('never need a guess');
  const png = readFileSync(join(dist, (await stated('image')).split('/').at(-1)));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test('the policy stops a script that is not ours', async ({ page, site }) => {
  await page.goto(site);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  const policy = await page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
});

test('a missing wasm or script is explained', async ({ page, site }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto(site);
  await expect(page.getByRole('main')).toContainText(/WebAssembly did not load.*serve all of dist/s);
  await page.route('**/*-words-*.js', (route) => route.abort());
  await page.goto(site);
  await expect(page.getByText(/Check your connection and reload/)).toBeVisible();
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/plain', body: '' }));
  await page.goto(site);
  await expect(page.getByText(/Check your connection and reload/)).toBeVisible();
});

test('a server that does not know the wasm type still serves a game', async ({ player, page }) => {
  await page.route('**/*.wasm', async (route) =>
    route.fulfill({ body: await (await route.fetch()).body(), contentType: 'application/octet-stream' }),
  );
  await player.open();
  await player.click(40);
  await player.shows(40, 'empty');
});

for (const path of ['index.html', 'dist/index.html']) {
  test(`${path} opened from disk says what to do`, async ({ page }) => {
    await page.goto(pathToFileURL(join(root, path)).href);
    await expect(page.getByText(/does not run from disk.*npm start/)).toBeVisible();
  });
}

test('minesweeper.html plays alone from disk, with no-guess boards, hints, puzzles and drills', async ({
  player,
  page,
  context,
  otherDevice,
}, { outputDir }) => {
  cpSync(join(root, 'minesweeper.html'), join(outputDir, 'minesweeper.html'));
  const requests = [];
  context.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(join(outputDir, 'minesweeper.html')).href);
  await page.locator('#level').click();
  await player.dialog.getByLabel(/No guessing/).check();
  await player.button(/^Expert 30×16,/).click();
  await player.click(255);
  await expect(page.locator('#level')).toContainText('No guessing');
  await player.shows(255, 'empty');
  await player.button('Hint').click();
  await expect(player.dock).toContainText('There is a safe move');
  expect(requests).toHaveLength(1);
  await player.reload();
  await player.shows(255, 'empty');
  await player.menu(/^Share/);
  await expect(player.dialog).toContainText('codes and not links');
  const code = await player.copied(/this board/);
  await player.closeDialog();
  expect(code).toMatch(/^#board=/);
  const friend = await otherDevice();
  await friend.paste(code);
  await friend.shows(255, 'empty');
  await player.tryLaterFeatures();
  await player.button('Settings').click();
  await player.dialog.getByLabel('Language').selectOption('zh-Hant');
  await expect(player.dialog.getByRole('heading', { level: 2 })).toHaveText('設定');
});
