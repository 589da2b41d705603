/**
 * All that a release stored opens whole. A `profile-…` fixture is the storage of a browser in which that release was
 * played, with what its page showed then.
 */
import { storedFixture } from '../stored.js';
import { Game } from '../wasm/engine.js';
import { expect, test } from './fixtures.js';

test.use({ timezoneId: 'UTC' });

/** Runs in the page. */
function putProfile({ localStorage: local = {}, sessionStorage: session = {}, database: { name, version, stores } }) {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [store, { keyPath, autoIncrement, indexes, multiEntry = [], rows, values }] of Object.entries(stores)) {
      const made = request.result.createObjectStore(store, { keyPath, autoIncrement });
      for (const [index, path] of Object.entries(indexes)) {
        made.createIndex(index, path, { multiEntry: multiEntry.includes(index) });
      }
      for (const value of values ?? []) made.put(value);
      for (const [key, value] of rows ?? []) made.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve) => request.addEventListener('success', () => resolve(request.result.close())));
}

async function adopt({ page, site }, profile) {
  await page.goto(`${site}icon.svg`);
  await page.evaluate(putProfile, profile);
}

const onItsDay = (player, { madeOn }) => player.page.clock.setFixedTime(Date.parse(madeOn) + 60_000);

/** Those from links, which keep the rules of their game. */
const replaysAmong = (entries, level) =>
  entries.filter(({ own, rules }) => !own && rules.deal === 'opening' && level === 'Beginner');

/** Checks that the page shows what the release did. */
async function showsAllOf(player, { shown }, unfinished) {
  const { place, page } = player;
  await page.evaluate(() => location.assign('#progress'));
  await player.hasRecorded(shown.finishedGames);
  for (const [level, { games, played, won, streak, bestStreak, bestTime }] of Object.entries(shown.levels)) {
    // The first release listed the dailies under their level.
    // Both listed replays among the games played here.
    if (/no guessing|unprotected start/.test(level)) continue;
    const { length: replays } = replaysAmong(await player.recorded(), level);
    await place.getByLabel('Level and rules').selectOption({ label: `${level} (${games - replays})` });
    const time = bestTime.replace(/\s/, '\\s');
    await player.listsFigures(
      new RegExp(`Played${played}Won${won}Win.*Best time${time}Streak${streak}Best streak${bestStreak}Mean`),
    );
  }
  await player.button('Replays').click();
  await place.getByLabel('Level and rules').selectOption({ label: 'Others’ replays · Beginner (1)' });
  await expect(place).toContainText('Replay by Test Player');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(await player.unfinished()).toHaveCount(unfinished);
  await page.evaluate(() => location.assign('#calendar'));
  await expect(place).toContainText(/Cleared in [\d.]+\ss, on try 2 \(assisted\)/);
  if (!shown.analysis) return;
  await expect(place).toContainText('Streak1 day');
  await page.evaluate(() => location.assign('#learn'));
  await expect(place).toContainText(
    new RegExp(`${shown.mistakesDue} due.*${shown.lessonsDone} of 12 done.*Your best is ${shown.sprintBest}`, 's'),
  );
  expect(await player.rows('notes')).toContainEqual(expect.objectContaining({ position: `${shown.analysis}\n` }));
  expect(await player.rows('paths')).toHaveLength(15);
}

const releasedNames = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => !/:(settings$|journal:)/.test(name)));

// The first release did not show its unfinished games, and its backup held only one of them.
for (const [release, unfinished, unfinishedInBackup] of [
  ['3a54611', 3, 1],
  ['d86e64a', 5, 5],
]) {
  const profile = storedFixture(`profile-${release}`);

  test(`a profile of ${release} opens whole, and its own backup then adds nothing`, async ({ player }) => {
    await onItsDay(player, profile);
    await adopt(player, profile);
    await player.open();
    const { save, clockMs, paused } = profile.shown.board;
    expect(await player.snapshot()).toMatchObject({ save, clockMs, paused });
    await showsAllOf(player, profile, unfinished);
    expect([await releasedNames(player), await player.rows('released-games')]).toEqual([[], []]);
    await expect(player.notice).toHaveCount(0);
    await player.leavePage();
    await player.restore(JSON.stringify(storedFixture(`profile-${release}-backup`)));
    await expect(player.notice).toContainText(`restored. ${profile.shown.finishedGames} games were already here`);
    await showsAllOf(player, profile, unfinished);
  });

  test(`a backup of ${release} opens whole`, async ({ player }) => {
    await onItsDay(player, profile);
    await player.open();
    await player.restore(JSON.stringify(storedFixture(`profile-${release}-backup`)));
    await showsAllOf(player, profile, unfinishedInBackup);
  });
}

/** Runs in the page, which stands still at that call, and asks for `halted` to say so. */
function haltAt([owner, name, count]) {
  const original = window[owner].prototype[name];
  window[owner].prototype[name] = function (...args) {
    const result = original.apply(this, args);
    if (--count > 0) return result;
    const request = new XMLHttpRequest();
    request.open('GET', 'halted', false);
    request.send();
  };
}

test('an upgrade that is cut off by a killed browser, at each of its stages, is taken up again', async ({ device }) => {
  test.slow();
  const profile = storedFixture('profile-d86e64a');
  await adopt(await device.start(), profile);
  await device.context.close();
  for (const call of [
    ['IDBDatabase', 'createObjectStore', 3],
    ['IDBObjectStore', 'put', 3],
    ['IDBObjectStore', 'put', 120],
    ['IDBObjectStore', 'clear', 1],
  ]) {
    const player = await device.start();
    await onItsDay(player, profile);
    await player.page.addInitScript(haltAt, call);
    await player.page.route('**/halted', () => {});
    await Promise.all([
      player.page.waitForRequest('**/halted'),
      player.page.goto(player.site, { waitUntil: 'commit' }),
    ]);
    await device.kill();
  }
  const player = await device.start();
  await onItsDay(player, profile);
  await player.open();
  await showsAllOf(player, profile, profile.shown.unfinishedGames);
  await expect(player.notice).toHaveCount(0);
});

test('what a release stored and cannot be read is set aside, and the rest opens', async ({ player, page }) => {
  const history = storedFixture('history-4');
  const games = history.stores.games.values;
  const damaged = { ...games[0], id: 'damaged', save: '1.AAAA' };
  await adopt(player, {
    database: { ...history, stores: { games: { ...history.stores.games, values: [...games, damaged] } } },
  });
  const text = JSON.stringify({ ...storedFixture('game-1'), save: '1.AAAA' });
  await player.open({ stored: { 'game:a': text, 'game:b': storedFixture('game-3') } });
  await expect(player.notice).toContainText('set aside');
  await player.hasRecorded(games.length);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  await expect.poll(() => player.rows('notes')).toEqual([[damaged]]);
  await expect(await player.unfinished()).toHaveCount(1);
});

test('of the first release’s copies of a game the furthest is kept, with the help of any', async ({ player }) => {
  const old = storedFixture('game-1');
  const begun = new Game(Game.load(old.save).options());
  begun.reveal(4, 4, 0);
  const idle = { ...old, save: begun.save(), savedAt: old.savedAt + 9000 };
  await player.open({ stored: { 'game:a': { ...old, story: { ...old.story, assisted: false } }, 'game:b': idle } });
  expect(await player.snapshot()).toMatchObject({ save: old.save, clockMs: 12_345, provenance: { assisted: true } });
  await expect(await player.unfinished()).toHaveCount(1);
});

for (const version of [2, 3, 4]) {
  test(`version ${version} of the history opens`, async ({ player }) => {
    const database = storedFixture(`history-${version}`);
    await adopt(player, { database });
    await player.open({ address: '#progress' });
    await expect(player.place.getByRole('button', { name: /^(Won|Lost)/ }).first()).toBeVisible();
    await player.hasRecorded(database.stores.games.values.length);
  });
}

test('the present forms open whole: rows, pages, notes, paths, the journal and the tab’s own', async ({ player }) => {
  const profile = storedFixture('profile-database-7');
  await onItsDay(player, profile);
  await adopt(player, profile);
  await player.open();
  expect((await player.snapshot()).save).toBe(profile.shown.save);
  await player.page.evaluate(() => location.assign('#progress'));
  await player.button('Games').click();
  await player.place.getByLabel('Level and rules').selectOption({ label: '5×5 · 12 (3)' });
  await player.listsFigures(profile.shown.figures);
  await expect(await player.unfinished()).toHaveCount(profile.shown.unfinishedGames);
  await player.page.evaluate(() => location.assign('#analysis'));
  await player.shows(1, 'flagged');
  await player.page.evaluate(() => location.assign('#lesson=chain'));
  await expect(player.page.locator('#level-note')).toHaveText('2 of 6');
  await expect(player.notice).toHaveCount(0);
});

test('the links of the first release open', async ({ player }) => {
  const { board, replay, daily } = storedFixture('links-1');
  for (const { fragment, mines } of [board, daily]) {
    await player.open({ address: fragment });
    await expect.poll(() => player.mines().catch(() => null)).toEqual(mines);
  }
  await player.open({ address: replay.fragment });
  await player.watch();
  await expect(player.dock).toContainText(`Won in ${replay.time}`);
});
