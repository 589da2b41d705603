import axe from 'axe-core';
import { Game, hint, positionLink, probabilities } from '../../wasm/engine.js';
import { drawn, SMALL, smallWin } from '../boards.js';
import { PHONE } from '../fixtures.js';
import { board, expect, test } from './guest.js';

/** A link has rules of its own. */
const SMALL_LINK = `rules="strict" link="https://example.org/#board=${drawn(SMALL, 0).save()}"`;
const POSITION = positionLink('4x2x2\nHHHH\n11HH\n');
const heard = (page) => page.evaluate(() => window.heard);

test('a seeded no-guess level is the engine’s own board, hints prove it, and its events tell the game', async ({
  embed,
  page,
}) => {
  const [guest] = await embed(board('level="intermediate" rules="no-guess" seed="my post" hint'));
  const game = new Game({ width: 16, height: 16, mines: 40, deal: 'no-guess', seed: 'my post' });
  const { opened } = game.reveal(3, 5);
  await guest.cell(83).click();
  await guest.shows(83, 'empty');
  expect(await heard(page)).toEqual([
    {
      type: 'move',
      action: 'reveal',
      cell: 83,
      x: 3,
      y: 5,
      kind: 'opened',
      opened,
      status: 'playing',
      minesLeft: 40,
      timeMs: 0,
    },
  ]);
  await expect(guest.part('#clock')).not.toHaveText('0');
  await guest.button('Hint').click();
  await expect(guest.part('#dock')).toContainText('There is a safe move');
  await expect(guest.element.getByRole('button', { name: /lesson/i })).toHaveCount(0);
  await page.keyboard.press('h');
  await guest.shows(hint(game.position(), 83).cell, 'covered, safe');
  await page.keyboard.press('Escape');
  await expect(guest.part('#dock')).toBeHidden();

  const cells = [];
  while (game.state().status === 'playing') {
    cells.push(hint(game.position()).cell);
    game.play({ action: 'reveal', cell: cells.at(-1) });
  }
  await guest.element.evaluate(({ shadowRoot }, all) => {
    for (const cell of all) shadowRoot.querySelector(`[data-cell="${cell}"]`).click();
  }, cells);
  await expect(guest.part('#live')).toContainText('You won!');
  await expect(guest.part('#new-game')).toHaveAttribute('data-mood', 'won');
  const ends = (await heard(page)).filter(({ type }) => type === 'end');
  expect(ends).toMatchObject([{ status: 'won', assisted: true }]);
  expect(Game.load(ends[0].save).summary().timeMs).toBe(ends[0].timeMs);
  await guest.button('Play again').click();
  await guest.shows(83, 'covered');
  await expect(guest.part('#clock')).toHaveText('0');
});

test('mouse and keys flag, chord, read and lose as in the game, and the board is accessible', async ({
  embed,
  page,
}) => {
  const [guest] = await embed(`<main><h1>Post</h1>${board(SMALL_LINK)}</main>`);
  await guest.shows(1, '1');
  await expect(guest.button('Hint')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(guest.cell(12)).toBeFocused();
  await expect(guest.cell(12)).toHaveCSS('outline-style', 'solid');
  for (const key of ['ArrowUp', 'ArrowUp', 'f']) await page.keyboard.press(key);
  await guest.shows(2, 'flagged');
  await expect(guest.part('#mines')).toHaveText('2');
  await expect(guest.part('[aria-live]')).toHaveText('Flagged, 2 mines left');
  await page.keyboard.press('r');
  await expect(guest.part('[aria-live]')).toContainText('1 left');
  await page.keyboard.press('?');
  await expect(guest.part('#dock')).toContainText('Flag mode');
  await expect(guest.part('#dock')).not.toContainText(/Pencil|Hint/);
  await page.keyboard.press('Escape');
  await guest.cell(1).click({ button: 'middle' });
  await guest.shows(7, '\\d');
  await guest.cell(17).click({ button: 'right' });
  await guest.shows(17, 'flagged');
  await guest.cell(4).click();
  await expect(guest.part('#dock')).toContainText('You hit a mine.');
  expect((await heard(page)).map(({ action, status }) => action ?? status)).toEqual([
    'flag',
    'chord',
    'flag',
    'reveal',
    'lost',
  ]);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  await page.keyboard.press('n');
  await guest.shows(4, 'covered,');
  await guest.shows(1, '1');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap opens, a hold and the switch flag, a swipe scrolls the page, and Expert fits', async ({
    embed,
    page,
    player,
  }) => {
    const [guest, expert] = await embed(
      `${board(SMALL_LINK)}${board('level="expert"')}<div style="height: 200vh"></div>`,
    );
    await guest.tap(7);
    await guest.shows(7, '\\d');
    await player.touch('Start', [await guest.centre(2)]);
    await guest.shows(2, 'flagged');
    await player.touch('End', []);
    await guest.button(/Flag mode/).tap();
    await guest.tap(17);
    await guest.shows(17, 'flagged');

    const { x, y } = await guest.centre(18);
    await player.touches(['Start', [{ x, y }]], ['Move', [{ x, y: y - 40 }], 20]);
    for (const step of [2, 3, 4]) await player.touch('Move', [{ x, y: y - 40 * step }]);
    await player.touch('End', []);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await heard(page)).map(({ cell }) => cell)).toEqual([7, 2, 17]);
    await expect(expert.part('[role=grid]')).toHaveAttribute('aria-colcount', '16');
    await expect(expert.cells).toHaveCount(480);
    await expect(expert.part('#zoom-bar')).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('Expert is whole, its hint comes into sight, and a large board lets go at its edge', async ({ embed }) => {
    const [expert, large] = await embed(board('level="expert" seed="a" hint') + board('level="100x100x900"'));
    await expect(expert.cells).toHaveCount(480);
    await expert.tap(0);
    await expert.button('Hint').tap();
    await expect(expert.part('#page-forward')).toBeInViewport();
    await expect(large.part('#board')).toHaveCSS('touch-action', 'none');
    await large.part('[tabindex="0"]').press('Control+End');
    await expect(large.part('#board')).toHaveCSS('touch-action', 'pan-down');
  });
});

test('it plays the other shapes, fair rules, a puzzle of the path and the dailies', async ({ embed }) => {
  const [hex, strict, puzzle, daily, dailyPuzzle] = await embed(
    [
      'shape="HEX" level=" 6×5×3 "',
      'rules="strict" seed="a"',
      'link="#puzzle=1"',
      'link="#daily=2026-12-25"',
      'link="#daily-puzzle"',
    ]
      .map(board)
      .join(''),
  );
  await expect(hex.cells).toHaveCount(30);
  await expect(hex.element).toContainText('the six cells around it');
  await hex.cell(14).click();
  await hex.shows(14, 'empty');

  const game = new Game({ width: 9, height: 9, mines: 10, seed: 'a', fairness: 'strict' });
  game.reveal(4, 4);
  const guess = probabilities(game.position()).findLastIndex((risk) => risk > 0 && risk < 0.5);
  await strict.activate(40, guess);
  await strict.shows(guess, 'exploded');

  await expect(puzzle.element).toContainText('open only what you can prove');
  const covered = (await puzzle.labels()).flatMap((label, cell) => (label.startsWith('covered') ? cell : []));
  await puzzle.activate(...covered);
  await expect(puzzle.element).toContainText(/Slip \d|\d slips?/);
  await daily.shows(136, 'empty');
  await expect(dailyPuzzle.element).toContainText('A puzzle');
});

test('a replay shows its end without the solver, and then plays and steps', async ({ embed, page }) => {
  const [guest] = await embed(board(`link="#replay=${smallWin(60_000).save()}&amp;player=3.3c623e" hint`));
  await expect(guest.element).toContainText(/<b>: Won in 420.00\ss/);
  expect(page.workers()).toEqual([]);
  await guest.button('Watch the replay').click();
  await guest.shows(3, 'covered');
  await guest.shows(1, '1');
  await guest.button('Next move').click();
  await guest.shows(3, '2');
  await expect(guest.part('#clock')).toHaveText('120');
  await guest.button('Hint').click();
  await expect(guest.part('#dock')).toContainText(/safe move|have to guess/);
  expect(await heard(page)).toEqual([]);
});

test('a position asks first, and then gives its answer and proof; a link may open on either', async ({
  embed,
  page,
}) => {
  const [asked, answered, proven] = await embed(
    ['', '&answer', '&answer=2'].map((end) => board(`link="${POSITION}${end}"`)).join(''),
  );
  await expect(answered.part('#dock')).toContainText('There are 2 safe cells.');
  await expect(proven.part('#dock .letter').first()).toHaveText('A');
  await expect(page.locator('[aria-live], :focus')).toHaveCount(0);
  await asked.shows(2, 'covered, row');
  await asked.button('Show the answer').press('Enter');
  await asked.shows(2, 'covered, safe');
  await expect(asked.button('Why?')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(asked.part('#dock .letter').first()).toHaveText('A');
  await asked.cell(0).click();
  await expect(asked.part('#dock')).toContainText('50%');
});

test('on a position of hexagons, the middle button presses the cells that touch', async ({ embed, page }) => {
  const [guest] = await embed(board(`link="${positionLink('3x3x1hex\nHHH\nHHH\nHHH\n')}"`));
  await expect(guest.part('#shape-tip')).not.toBeEmpty();
  const [apart, touching, middle] = [await guest.centre(0), await guest.centre(1), await guest.centre(4)];
  const colourAt = (point) =>
    guest.part('#board canvas').evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return String(canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data);
    }, point);
  await page.mouse.move(middle.x, middle.y);
  const covered = await colourAt(apart);
  await page.mouse.down({ button: 'middle' });
  await expect.poll(() => colourAt(touching)).not.toBe(covered);
  expect(await colourAt(apart)).toBe(covered);
});

test('a bad attribute gets a message in the board’s place, until it is mended', async ({ embed }) => {
  const cases = {
    'theme="neon"': 'theme="neon" is not known. Use auto, light, dark, classic, or contrast.',
    'lang="tlh"': /lang="tlh" is not known. Use .*zh-Hans/,
    'level="<img src=x>"': 'level="<img src=x>" is not known. Use beginner,',
    'level="ranked" shape="hex"': /level="ranked".* evil, or 12x10x20/,
    'shape="round"': 'square, hex, wrap, or knight',
    'rules="constructor"': 'classic, no-guess, forgiving, or strict',
    'hint="no"': 'hint="no"',
    'level="5x5x99"': 'Too many mines',
    'level="1001x9x1" lang="zh-TW"': /無法.*1000/,
    [`${SMALL_LINK.slice(0, -4)}"`]: 'cut off or damaged',
    [`link="${POSITION.slice(0, -2)}"`]: 'cut off or damaged',
    'link="#puzzle=101"': 'puzzles 1 to 100',
    'link="#daily=2999-01-01"': 'not out yet',
    'link="https://example.org/#learn"': 'Only a link to a board',
  };
  const guests = await embed(Object.keys(cases).map(board).join(''));
  for (const [at, message] of Object.values(cases).entries()) {
    await expect(guests[at].element.getByRole('alert')).toContainText(message);
    await expect(guests[at].cells).toHaveCount(0);
  }
  await guests[0].set('theme', 'dark');
  await expect(guests[0].cells).toHaveCount(81);
});

test('Share’s embed code puts the board, the replay or the question on another page', async ({ embed, player }) => {
  const codes = [];
  await player.open({ game: drawn(SMALL, 0) });
  for (const next of [() => player.win(), () => player.analyse('4x2x2 HHHH 11HH'), () => {}]) {
    await player.menu(/^Share/);
    codes.push(await player.copied('Copy embed code'));
    if (codes.length === 2) {
      await player.dialog.getByLabel('Your page shows').selectOption('The board');
      expect(await player.copied('Copy embed code')).toBe(codes[0]);
    }
    await player.closeDialog();
    await next();
  }
  expect(codes[0]).toMatch(
    /^<script type="module" src="http.*\/dist\/element.js"><\/script>\n<minesweeper-board link=/,
  );
  const [game, replay, question] = await embed(codes.join('\n'), '');
  await game.shows(1, '1');
  await game.shows(3, 'covered');
  await expect(replay.element).toContainText('Won in');
  await expect(question.element).toContainText('Is there a safe move here?');
});
