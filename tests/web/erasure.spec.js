/** A browser may erase a site's data. The page asks it not to, and tells the player where that does not help. */
import { drawn, SMALL } from './boards.js';
import { expect, PHONE, test } from './fixtures.js';
import { builtScript } from './hindrances.js';

const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';
const SAFARI =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1';

/** Wins a game, and returns how often the page had asked to persist: before it, and once its guard has run. */
async function winAndCountRequests(player) {
  const { page } = player;
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  });
  await player.open({ game: drawn(SMALL, 0) });
  const before = await page.evaluate(() => window.requests);
  await Promise.all([page.waitForResponse(builtScript('panels-erasure')), player.win()]);
  await player.hasFigures('Played1');
  return [before, await page.evaluate(() => window.requests)];
}

test('Chromium is asked to keep the data once there is a game to lose, and the player is not bothered', async ({
  player,
}) => {
  expect(await winAndCountRequests(player)).toEqual([0, 1]);
  await expect(player.notice).toHaveCount(0);
});

test.describe('in Firefox', () => {
  test.use({ userAgent: FIREFOX });

  test('which would prompt, only a backup asks', async ({ player, page }) => {
    expect(await winAndCountRequests(player)).toEqual([0, 0]);
    await player.backUp();
    expect(await page.evaluate(() => window.requests)).toBe(1);
  });
});

test.describe('in Safari', () => {
  test.use({ ...PHONE, userAgent: SAFARI });

  test('the player is told once of the week, and offered a backup or installing', async ({ player }) => {
    await player.open({ game: drawn(SMALL, 0) });
    await expect(player.notice).toHaveCount(0);
    await player.win();
    await expect(player.notice).toContainText('erases your games if you stay away for a week');
    await player.button('Keep my games').press('Enter');
    await expect(player.dialog).toContainText('Add to Home Screen');
    const { buffer } = await player.download(() => player.button('Back up').press('Enter'));
    expect(JSON.parse(buffer).games).toHaveLength(1);
    const next = await player.newTab({ game: drawn(SMALL, 0) });
    await next.win();
    await next.hasFigures('Played2');
    await expect(next.notice).toHaveCount(0);
  });

  test('an installed game is spared, and says nothing', async ({ player, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await winAndCountRequests(player);
    await expect(player.notice).toHaveCount(0);
  });
});
