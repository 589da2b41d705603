/** No move is played that was not meant, and no unseen button is pressed. */
import { Game } from '../wasm/engine.js';
import { drawn, EXPERT, SMALL } from './boards.js';
import { ANIMATED, expect, LAPTOP, PHONE, test } from './fixtures.js';

test.use(ANIMATED);

const START = 93;

/** Large enough to lie under every dialog, card and notice. */
function expertGame() {
  const game = new Game({ ...EXPERT, seed: 'stray' });
  game.play({ action: 'reveal', cell: START });
  return game;
}
const level = (side, mines) => ({ settings: { level: { width: side, height: side, mines } } });

/** Each sets the stage, and returns what is pressed twice. These leave the game on the board. */
const KEEPING = {
  async Resume(player) {
    await player.button(/^Pause/).click();
    return player.button('Resume');
  },
  async '“Go back to it”'(player) {
    await player.button('New game').click();
    return player.button('Go back to it');
  },
  async 'a dialog’s X'(player) {
    await player.button('More').click();
    return player.button('Close');
  },
  async 'a dialog’s backdrop'(player) {
    const corner = await player.centre(450);
    await player.button('More').click();
    await expect(player.dialog).toBeVisible();
    return corner;
  },
  async 'the hint’s X'(player) {
    await player.button('Hint').click();
    return player.button('Close');
  },
  'a row of the unfinished games': async (player) => (await player.unfinished()).first(),
};

/** And these put a fresh one there. */
const REPLACING = {
  async Retry(player) {
    await player.lose();
    await player.openSheet();
    return player.button('Retry this board');
  },
  async 'Play again'(player) {
    await player.lose();
    return player.button('Play again');
  },
  async 'a level tile'(player) {
    await player.page.locator('#level').click();
    return player.dialog.getByRole('button', { name: /^Expert/ });
  },
};

/** Each has a control of its kind among the others, so a finger presses these only under THOROUGH. */
const REPEATS = process.env.THOROUGH ? [] : ['a dialog’s X', 'the hint’s X', 'Retry', 'a row of the unfinished games'];

for (const [by, device] of [
  ['mouse', {}],
  ['touch', PHONE],
]) {
  test.describe(`by ${by}`, () => {
    test.use(device);

    test('a double press on a control over the board opens no cell', async ({ player, page }) => {
      await player.open({ game: expertGame(), facts: { clockMs: 60_000 } });
      for (const [name, prepare] of Object.entries({ ...KEEPING, ...REPLACING })) {
        if (by === 'touch' && REPEATS.includes(name)) continue;
        const moves = name in KEEPING ? await player.moves() : 0;
        await player.pressTwice(await prepare(player), { by, gapMs: by === 'mouse' ? 120 : 160 });
        await player.settled();
        await expect(page.locator('dialog, #cover:visible, #dock:visible'), name).toHaveCount(0);
        expect(await player.moves(), name).toBe(moves);
        await (by === 'mouse' ? player.click(START) : player.tap(START));
        expect(await player.moves(), `a press that is meant still plays after ${name}`).toBe(moves + 1);
      }

      await player.pressTwice(player.button('Settings'), { by });
      await player.settled();
      await expect(player.dialog, 'the second press does not close what the first opened').toBeVisible();
    });

    test('a second press after a mine does not hit the result that appears there', async ({ player }) => {
      await player.open({ game: expertGame() });
      const mines = await player.mines();
      const points = await player.page.evaluate(
        (cells) =>
          cells.map((cell) => document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect().toJSON()),
        mines,
      );
      await player.lose();
      await player.settled();
      const again = await player.button('Play again').boundingBox();
      const onButton = { x: again.x + again.width / 2, y: again.y + again.height / 2 };
      const distance = ({ x, y }) => Math.hypot(x - onButton.x, y - onButton.y);
      const nearest = points.map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }));
      nearest.sort((a, b) => distance(a) - distance(b));
      await player.fromSheet('Undo and practise');
      await player.settled();
      const start = Date.now();
      await player.pressAt(nearest[0], start, { by });
      await expect(player.dock).toBeVisible();
      await player.pressAt(onButton, start + 200, { by });
      await player.settled();
      await expect(player.dock).toContainText('You hit a mine');
    });
  });
}

test('a triple click is one burst, and a player who keeps clicking is heard after it', async ({ player }) => {
  for (const [times, moves] of [
    [3, 1],
    [5, 2],
  ]) {
    await player.open({ game: expertGame() });
    await player.button(/^Pause/).click();
    await player.pressTwice(player.button('Resume'), { times, gapMs: 160 });
    expect(await player.moves()).toBe(moves);
  }
});

test('Enter twice on Resume opens no cell', async ({ player, page }) => {
  await player.open({ game: expertGame() });
  await page.keyboard.press('p');
  await expect(player.button('Resume')).toBeFocused();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  }
  await expect(page.locator('canvas')).toBeVisible();
  expect(await player.moves()).toBe(1);
});

test('a slow double click on Resume opens no cell', async ({ player }) => {
  await player.open({ game: expertGame() });
  for (const gapMs of [330, 500]) {
    await player.button(/^Pause/).click();
    await player.pressTwice(player.button('Resume'), { gapMs });
    await expect(player.button('Resume')).toBeHidden();
    expect(await player.moves(), `${gapMs} ms apart`).toBe(1);
  }
});

test.describe('with a mouse and a touch screen', () => {
  test.use({ hasTouch: true });
  test('a tap straight after a click is no double', async ({ player }) => {
    await player.open({ game: expertGame() });
    await player.button('More').click();
    await expect(player.dialog).toBeVisible();
    const corner = await player.centre(450);
    await player.pressAt(corner, Date.now());
    await expect(player.dialog).toBeHidden();
    await player.pressAt(corner, Date.now(), { by: 'touch' });
    await expect.poll(() => player.moves()).toBe(2);
  });
});

test('a speed player can start a game in any way, and click at once', async ({ player, page }) => {
  const clickOn = async (target) => player.pressAt(await player.centre(target), Date.now());
  const STARTS = {
    'a key for another level': () => page.keyboard.press('3'),
    F2: () => page.keyboard.press('F2'),
    async 'a level tile'() {
      await player.levels();
      await clickOn('dialog .tiles > :nth-child(2)');
    },
    async 'the face, from a pause'() {
      await page.keyboard.press('p');
      await clickOn('#new-game');
    },
    async 'the face, from an open sheet'() {
      await player.lose();
      await player.openSheet();
      await clickOn('#new-game');
    },
  };
  await player.seed(1);
  await player.open();
  // Below the tiles and the face, and on the board at every level.
  const { x, y } = await player.centre(58);
  for (const [name, start] of Object.entries(STARTS)) {
    const { id } = await player.snapshot();
    await start();
    await page.mouse.click(x, y);
    expect([(await player.snapshot()).id === id, await player.moves()], name).toEqual([false, 1]);
  }
});

test('the zoom bar keeps its buttons where they are', async ({ player, page }) => {
  await player.open(level(60, 500));
  // By their middles, since a button shrinks a little under a press.
  const middle = ({ x, width }) => Math.round(x + width / 2);
  const places = async () =>
    (await Promise.all((await page.locator('#zoom-bar button').all()).map((one) => one.boundingBox()))).map(middle);
  await expect(player.button('Zoom in')).toBeVisible();
  const before = await places();
  for (const name of ['Zoom out', 'Zoom in']) {
    await player.pressTwice(player.button(name), { times: 6 });
    expect(await places()).toEqual(before);
    await expect(player.button('Look left')).toBeEnabled({ enabled: name === 'Zoom in' });
  }
  expect(await player.moves()).toBe(0);
});

test('the scroll thumbs can be dragged', async ({ player, page }) => {
  await page.setViewportSize(LAPTOP);
  await player.open(level(60, 500));
  for (const [thumb, dx, dy, last] of [
    ['.thumb.down', 0, 400, '[aria-rowindex="60"]'],
    ['.thumb.across', 400, 0, '[aria-colindex="60"]'],
  ]) {
    await expect(page.locator(thumb)).toBeVisible();
    await player.settled();
    await expect(page.locator(last)).toHaveCount(0);
    const { x, y, width, height } = await page.locator(thumb).boundingBox();
    await page.mouse.move(x + width / 5, y + height / 5);
    await page.mouse.down();
    await page.mouse.move(x + width / 5 + dx, y + height / 5 + dy, { steps: 4 });
    await page.mouse.up();
    await expect(page.locator(last).first()).toBeAttached();
  }
  expect(await player.moves()).toBe(0);
});

test('a click or two on cells too small to aim at only zooms', async ({ player, page }) => {
  await player.open(level(100, 1500));
  for (const times of [1, 2]) {
    await player.button('Fit to screen').click();
    await player.pressTwice(await player.centre('canvas'), { times });
    await expect.poll(async () => (await page.getByRole('gridcell').first().boundingBox())?.width).toBe(28);
    expect(await player.moves()).toBe(0);
  }
});

test('a press that is held while a key pauses, opens a dialog or restarts opens nothing', async ({ player, page }) => {
  await player.open({ game: expertGame() });
  for (const [key, moves] of [
    ['p', 1],
    ['?', 1],
    ['F2', 0],
  ]) {
    await player.hover(200);
    await page.mouse.down();
    await page.keyboard.press(key);
    if (key === '?') await expect(player.dialog).toBeVisible();
    if (key === 'p') await page.keyboard.press(key);
    await page.mouse.up();
    expect(await player.moves(), key).toBe(moves);
    if (key === '?') await player.closeDialog();
  }
});

test('a left or middle click with the other button held opens no covered cell', async ({ player, page }) => {
  await player.open({ game: drawn(SMALL, 0) });
  await player.hover(17);
  for (const [held, clicked] of [
    ['middle', 'left'],
    ['left', 'middle'],
  ]) {
    await page.mouse.down({ button: held });
    await page.mouse.down({ button: clicked });
    await page.mouse.up({ button: clicked });
    await page.mouse.up({ button: held });
    await player.shows(17, 'covered,');
  }
});

test('after the wheel, a key acts on the cell that is under the pointer now', async ({ player, page }) => {
  await player.open(level(60, 500));
  await player.hover(1830);
  const { y } = await player.centre(1830);
  await page.mouse.wheel(0, 84);
  await expect.poll(async () => (await player.centre(1830)).y).toBe(y - 84);
  await page.keyboard.press('f');
  await player.shows(1830 + 3 * 60, 'flagged');
  expect(await player.moves()).toBe(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs whose taps overlap both play', async ({ player }) => {
    await player.open({ game: drawn(SMALL, 0), settings: { holdMs: 1000 } });
    const [left, right] = [
      { ...(await player.centre(7)), id: 0 },
      { ...(await player.centre(3)), id: 1 },
    ];
    await player.touches(['Start', [left]], ['Start', [left, right], 40], ['End', [left], 80], ['End', [], 120]);
    await player.shows(7, '1');
    await player.shows(3, '2');
  });

  test('a thumb on Flag mode counts, though the other is on the board at once', async ({ player }) => {
    await player.open({ game: drawn(SMALL, 0), settings: { holdMs: 1000 } });
    const box = await player.button(/^Flag mode:/).boundingBox();
    const [button, mine] = [
      { x: box.x + 20, y: box.y + 20, id: 0 },
      { ...(await player.centre(17)), id: 1 },
    ];
    await player.touches(['Start', [button]], ['Start', [button, mine], 20], ['End', [], 80]);
    await player.shows(17, 'flagged');
  });

  test('a finger that is down while the phone turns opens nothing', async ({ player, page }) => {
    await page.clock.install();
    await player.open({ game: expertGame() });
    const point = await player.centre(200);
    await player.stopClock();
    await player.touch('Start', [point]);
    await page.clock.runFor(100);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '30');
    await player.touch('End', []);
    expect(await player.moves()).toBe(1);
  });
});
