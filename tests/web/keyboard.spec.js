import { drawn, EXPERT, SMALL } from './boards.js';
import { expect, LAPTOP, PHONE, test } from './fixtures.js';
import { builtScript, holdBack } from './hindrances.js';
import { marked } from './player.js';

const press = async (page, keys) => {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
};

test('the board is one tab stop, and keys alone play it', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL), settings: { hasPlayed: true } });
  await player.button('Hint').focus();
  await press(page, 'Tab');
  await expect(player.cell(12)).toBeFocused();
  expect(await player.cell(12).evaluate((cell) => getComputedStyle(cell).outlineStyle)).toBe('solid');
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
  await press(page, 'Shift+Tab');
  await expect(player.button('Hint')).toBeFocused();
  await press(page, 'Tab Control+Home Enter');
  await expect(player.live).toHaveText('Opened 8 cells');
  await press(page, 'ArrowRight ArrowRight f');
  await expect(player.live).toHaveText('Flagged, 2 mines left');
  await press(page, 'ArrowLeft Space');
  await player.shows(7, '1, row 2, column 3');
  await expect(player.live).toHaveText('Opened: 1 below right');
  await press(page, 'End ArrowLeft Enter');
  await expect(player.live).toHaveText('Opened: 2');
  await press(page, 'End PageDown');
  await expect(player.cell(19)).toBeFocused();
  await press(page, 'p');
  await expect(player.button('Resume')).toBeFocused();
  await press(page, 'p');
  await expect(player.cell(19)).toBeFocused();
  await press(page, 'Home ArrowRight ArrowRight Enter');
  await expect(player.live).toContainText('You hit a mine');
  await press(page, 'n');
  await expect(page.getByRole('gridcell', { name: /^covered, row/ })).toHaveCount(20);
  await expect(player.cell(17)).toBeFocused();
});

test('keys read a neighbourhood and jump between unresolved numbers', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await press(page, 'Control+Home ArrowRight ArrowRight f Home j');
  await expect(player.cell(1)).toBeFocused();
  await press(page, 'j r');
  await expect(player.live).toHaveText('1: 1 flagged, 2 covered: right, below right');
  await press(page, 'Shift+J');
  await expect(player.cell(1)).toBeFocused();
  await press(page, 'ArrowRight ArrowDown r');
  await expect(player.live).toHaveText('covered: touches 1 above left, 1 left, 1 below left');
  await press(page, 's');
  await expect(player.live).toContainText('2 mines left, 9 cells to open');
});

test('a neighbourhood that arrives late is not read after a later key', async ({ player, page, context }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const release = await holdBack(context, builtScript('board-surroundings'));
  await press(page, 'Control+Home j j r');
  await page.evaluate(() => {
    window.said = [];
    const live = document.querySelector('#live');
    new MutationObserver((changes) =>
      window.said.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))),
    ).observe(live, { childList: true });
  });
  release();
  await expect(player.live).toContainText('3 covered');
  expect((await page.evaluate(() => window.said)).filter((words) => words.includes('covered'))).toHaveLength(1);
});

test('the view follows the cursor across a large board', async ({ player, page }) => {
  await player.open({ settings: { level: { width: 200, height: 200, mines: 5000 } } });
  await press(page, 'Control+End');
  await expect(player.cell(39_999)).toBeFocused();
  await expect(player.cell(39_999)).toBeInViewport();
  await press(page, 'PageUp PageUp PageUp Home');
  await expect(player.cell(33_800)).toBeFocused();
  await expect(player.cell(33_800)).toHaveAttribute('aria-colindex', '1');
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
});

test.describe('on a turned board', () => {
  test.use(PHONE);

  test('arrows and places follow the view', async ({ player, page }) => {
    await player.open({ settings: { level: EXPERT } });
    await press(page, 'Control+Home ArrowDown');
    await expect(page.locator(':focus')).toHaveAttribute('aria-label', 'covered, row 2, column 1');
    await expect(player.cell(451)).toBeFocused();
  });
});

test('keys can be rebound, and act on the cell under the mouse', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.button('Settings').click();
  await player.dialog.getByText('Change keys').click();
  await player.button('Flag F').click();
  await press(page, 'n');
  await expect(player.button('New game F')).toBeVisible();
  await press(page, 'Escape');
  await player.reload();
  await player.hover(17);
  await press(page, 'n');
  await player.shows(17, 'flagged');
  await press(page, '?');
  await expect(player.dialog.getByRole('listitem').filter({ hasText: /^FlagN$/ })).toBeVisible();
});

test('a button keeps only the keys that work it, and a dialog keeps them all', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.button('Settings').focus();
  await press(page, 'f');
  await player.shows(12, 'flagged');
  await player.button('Settings').press('Space');
  await expect(player.dialog).toBeVisible();
  await press(page, 'n f 3');
  expect(await player.moves()).toBe(2);
});

test('keys go on working after Hint, the odds and Settings, and H leaves the cursor where it was', async ({
  player,
  page,
}) => {
  await player.open({ game: drawn(SMALL, 0) });
  async function bySettings() {
    await player.button('Settings').click();
    await player.button('Close').click();
    await expect(player.cell(12)).toBeFocused();
    await press(page, 'Space');
    await player.shows(12, '1');
    await expect(player.dialog).toHaveCount(0);
  }
  async function byHint() {
    await player.button('Hint').press('Enter');
    await expect(player.dock).toContainText('There is a safe move');
    await press(page, 'Escape');
    await expect(player.dock).toBeHidden();
  }
  for (const leaveTheBoard of [byHint, () => player.menu(/Show odds/), bySettings]) {
    await leaveTheBoard();
    await press(page, 'h');
    await expect(player.dock).toContainText('There is a safe move');
    await press(page, 'h');
    await expect(marked(page, 'safe').first()).toBeAttached();
    await press(page, 'Escape');
    await expect(player.dock).toBeHidden();
    await press(page, 'ArrowRight');
    await expect(player.cell(13)).toBeFocused();
    await press(page, 'f');
    await player.shows(13, 'flagged');
    await press(page, 'f ArrowLeft');
  }
});

test('letter keys go by their place on other scripts, and 1, 2 and 3 start the levels', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  const devtools = await page.context().newCDPSession(page);
  for (const [key, code, state] of [
    ['а', 'KeyF', 'flagged'],
    ['φ', 'KeyF', 'covered'],
    ['f', 'KeyY', 'flagged'],
    ['u', 'KeyF', 'flagged'],
  ]) {
    for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key, code });
    await player.shows(12, state);
  }
  await page.setViewportSize(LAPTOP);
  for (const [key, name, cells] of [
    ['2', 'Intermediate', 256],
    ['1', 'Beginner', 81],
    ['3', 'Expert', 480],
  ]) {
    await press(page, key);
    await expect(page.locator('#level-name')).toHaveText(name);
    await expect(page.locator('[role=gridcell][aria-label^=covered]')).toHaveCount(cells);
  }
  expect(await player.cellSize(), 'Expert on a laptop').toBeGreaterThanOrEqual(34);
});

test('a dialog keeps the focus and gives it back, and Tab goes round past what is folded', async ({ player, page }) => {
  await player.open();
  await player.button('More').focus();
  await press(page, 'Enter');
  await expect(player.dialog).toBeVisible();
  for (const key of [...Array(10).fill('Tab'), ...Array(4).fill('Shift+Tab')]) {
    await press(page, key);
    await expect(player.dialog.locator(':focus')).toHaveCount(1);
  }
  await player.dialog.getByRole('button', { name: /How to play/ }).press('Enter');
  await expect(player.dialog).toContainText('Click a cell to open it');
  await press(page, 'Escape');
  await expect(player.button('More')).toBeFocused();

  await player.button('Settings').click();
  await expect(player.button('Close')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(player.dialog.locator('summary', { hasText: 'Change keys' })).toBeFocused();
  await press(page, 'Tab');
  await expect(player.button('Close')).toBeFocused();
});

test('a click with no coordinates acts on its own cell', async ({ player }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.cell(7).evaluate((cell) => cell.click());
  await player.shows(7, '1');
  await player.menu(/Flag mode/);
  await player.cell(2).evaluate((cell) => cell.click());
  await player.shows(2, 'flagged');
});
