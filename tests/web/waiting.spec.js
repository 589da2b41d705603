/** Nothing waits in silence, and a notice goes when its cause does. The page's clock is run, and never raced. */
import { Game } from '../wasm/engine.js';
import { drawn, SMALL } from './boards.js';
import { expect, test } from './fixtures.js';
import { builtScript, holdBack, holdWorker, SCRIPTS } from './hindrances.js';

/** Long enough for any wait to be explained. */
const wait = (page) => page.clock.runFor(3000);

/** Each holds the database in another tab, until that is closed. */
const HOLDS = {
  'a connection of version 1': () =>
    new Promise((resolve) => {
      indexedDB.open('minesweeper:history', 1).onsuccess = ({ target }) => {
        window.held = target.result;
        resolve();
      };
    }),
  'a transaction that never ends': () =>
    new Promise((resolve) => {
      indexedDB.open('minesweeper:history').onsuccess = ({ target }) => {
        const store = target.result.transaction('games', 'readwrite').objectStore('games');
        const spin = () => store.count().addEventListener('success', spin);
        resolve(spin());
      };
    }),
};

for (const [how, hold] of Object.entries(HOLDS)) {
  test(`with the database held by ${how}, Daily plays and Progress says why it waits`, async ({
    player,
    context,
    site,
  }) => {
    if (how.includes('transaction')) await player.open();
    const holder = await context.newPage();
    await holder.goto(`${site}icon.svg`);
    await holder.evaluate(hold);
    await player.open();
    await player.openDaily();
    await player.shows(136, 'empty');
    await player.lose();
    await expect(player.notice).toContainText('Another tab of this game is holding the history');
    await player.button('Progress').click();
    await expect(player.place).toContainText('Opening your history');
    await expect(player.notice).toContainText('Another tab of this game is holding');
    await holder.close();
    await expect(player.place).toContainText(/Lost.*daily/);
    await expect(player.notice).toHaveCount(0);
  });
}

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('the game starts in English while its text stalls, and changes over when that comes', async ({
    player,
    page,
    context,
    site,
  }) => {
    const release = await holdBack(context, '**/zh-Hans-*.js');
    await player.stopClock();
    await page.goto(site, { waitUntil: 'commit' });
    await expect(page.locator('html')).toHaveAttribute('data-started');
    await wait(page);
    await player.ready();
    await expect(player.notice).toContainText(/Your language is still downloading.*网络较慢/);
    await player.activate(40);
    await player.shows(40, 'empty');
    release();
    await player.shows(40, '空白');
    await expect(player.notice).toHaveCount(0);
  });

  test('text that failed can be asked for again', async ({ player, page, context }) => {
    await context.route('**/zh-Hans-*.js', (route) => route.abort());
    await player.open();
    await context.unrouteAll();
    await player.button('Try again').click();
    await expect(page).toHaveTitle('扫雷');
    await expect(player.notice).toHaveCount(0);
  });
});

test('a start that stalls says so', async ({ player, page, context, site }) => {
  const release = await holdBack(context, '**/*.wasm');
  await player.stopClock();
  await page.goto(site, { waitUntil: 'domcontentloaded' });
  await wait(page);
  await expect(page.getByText(/connection is slow/)).toBeVisible();
  release();
  await player.ready();
  await expect(page.getByText(/connection is slow/)).toBeHidden();
});

for (const [part, hold] of [
  ['script', (context) => holdBack(context, SCRIPTS)],
  ['solver', holdWorker],
]) {
  test(`a hint whose ${part} stalls says so, and then comes`, async ({ player, page, context }) => {
    await player.stopClock();
    await player.open({ game: drawn(SMALL, 0) });
    await wait(page);
    const release = await hold(context);
    await player.button('Hint').click();
    if (part === 'solver') await expect(player.dock).toContainText('Thinking');
    await wait(page);
    await expect(player.notice).toContainText('still downloading');
    release();
    await expect(player.dock).toContainText('There is a safe move');
    await expect(player.notice).toHaveCount(0);
  });
}

const MOVING_ON = {
  'New game': (player) => player.button('New game').click(),
  'a move': (player) => player.click(7),
  Escape: (player) => player.page.keyboard.press('Escape'),
};

// The router fetches a place. A hint and a dialog share the app's way of fetching.
for (const [request, ways] of Object.entries({
  Progress: Object.keys(MOVING_ON),
  Hint: Object.keys(MOVING_ON),
  Settings: ['a move'],
})) {
  for (const what of ways) {
    test(`${request} that is slow to load does not turn up after ${what}`, async ({ player, page, context }) => {
      await page.clock.install();
      await player.open({ game: drawn(SMALL, 0) });
      const release = await holdBack(context, SCRIPTS);
      const parts = [];
      page.on('request', (asked) => asked.url().endsWith('.js') && parts.push(asked.url()));
      await Promise.all([page.waitForRequest(SCRIPTS), player.button(request).click()]);
      await MOVING_ON[what](player);
      release();
      // The page asked first, so it has had them by the time these resolve. One part may ask for another.
      for (const part of parts) await page.evaluate((address) => import(address).then(() => {}), part);
      await page.clock.runFor(1000);
      await expect(page.locator('dialog, #dock:visible, #nudge:visible')).toHaveCount(0);
      expect((await player.snapshot()).provenance.assisted).toBe(false);
    });
  }
}

/** Opens a review whose worker is killed at its first report, as a browser that is short of memory does it. */
async function killWorkerInReview(player) {
  await player.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        if (window.hasKilled) return;
        let isDead = false;
        this.addEventListener('message', (event) => {
          if (isDead) event.stopImmediatePropagation();
          if (isDead || event.data.progress === undefined) return;
          isDead = window.hasKilled = true;
          this.terminate();
        });
      }
    };
  });
  const game = new Game({ width: 30, height: 16, mines: 99, seed: 'long' });
  game.reveal(3, 3);
  await player.stopClock();
  await player.open();
  await player.page.evaluate((save) => location.assign(`#replay=${save}`), game.save());
  await expect.poll(() => player.page.evaluate(() => window.hasKilled)).toBe(true);
}

test('a worker that is killed in a review is replaced, with no timer run out', async ({ player }) => {
  await killWorkerInReview(player);
  await expect(player.dock).toContainText('Unfinished. The player took no risks');
});

test('where there are no locks to tell of that, its silence is told, with a way on', async ({ player, context }) => {
  await context.route(builtScript('worker'), async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete WorkerNavigator.prototype.locks;${await response.text()}` });
  });
  await killWorkerInReview(player);
  await wait(player.page);
  await expect(player.notice).toContainText('has not answered for a while');
  await player.button('Try again').press('Enter');
  await expect(player.dock).toContainText('Unfinished. The player took no risks');
  await expect(player.notice).toHaveCount(0);
});

test('a link whose script gives 503 stays in the address, and opens on the reload', async ({
  player,
  page,
  context,
}) => {
  const address = `#board=${drawn(SMALL, 0).save()}`;
  await context.route(builtScript('link-place'), (route) => route.fulfill({ status: 503 }));
  await player.open({ address });
  await expect(player.notice).toContainText('the site answered with error 503');
  expect(page.url()).toBe(player.site + address);
  await context.unrouteAll();
  await Promise.all([page.waitForEvent('load'), player.button('Reload').click()]);
  await expect(page.getByRole('gridcell')).toHaveCount(20);
  expect(page.url()).toBe(player.site);
});

test('an error’s notice goes when the network is back, or the next request is made', async ({
  player,
  page,
  context,
}) => {
  await player.open();
  await context.setOffline(true);
  await player.button('Settings').click();
  await expect(player.notice).toContainText('no connection');
  await context.setOffline(false);
  await expect(player.notice).toHaveCount(0);
  await page.evaluate(() => location.assign('#board=1.AAAA'));
  await expect(player.notice).toContainText('cut off or damaged');
  await page.evaluate((save) => location.assign(`#board=${save}`), drawn(SMALL, 0).save());
  await expect(player.notice).toHaveCount(0);
});
