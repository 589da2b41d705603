/** What a hasty player does. Each action takes the world and a number to choose by, and keeps the model in step. */
import { challengeLink, runOf, setLink } from '../../links.js';
import { replayFile, wonGame } from '../../replays.js';
import { Game, hint, positionLink, readFile } from '../../wasm/engine.js';
import { drawn, smallWin } from '../boards.js';
import { expect } from '../fixtures.js';
import { checkMoves } from './model.js';
import { isShown, pick, twice } from './world.js';

const BOARDS = [drawn('..*.* ..... ..... ..*..', 0), drawn('...*.. ...... .....* *....*', 0)].map((game) =>
  game.save(),
);
const REPLAYS = [drawn('*. .. .. .*', 2, 0), drawn('*. .. .. .*', 2, 7)].map((game) => game.save());
const FILES = ['a.evf', 'b.rawvf', 'c.evf'].map((name, seed) => replayFile(name, wonGame(seed), { player: 'Ann' }));
const WINDOWS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1366, height: 768 },
];
const MAX_TABS = 3;

const showsAnotherGame = (tab, { id }) => expect.poll(async () => (await tab.snapshot()).id).not.toBe(id);

async function play(world, n, areMines) {
  const game = await world.toGame(n);
  const cells = game.isOver ? [] : game.covered(areMines);
  if (cells.length > 0) await world.move(game, 'reveal', pick(cells, n), n);
}

/** Loses the game on the board, unless it is over or has no mine left to hit. Returns whether its result is on show. */
async function reachResult(world, n) {
  if ((await world.toGame(n)).state.status === 'ready') await play(world, n, false);
  await play(world, n, true);
  const { isOver } = await world.toGame(n);
  if (isOver) await world.toResult(n);
  return isOver;
}

/** A double press on a control that puts another game on the board. */
const replacing = (find) => async (world, n) => {
  const game = await world.toGame(n);
  const control = await find(world, game, n);
  if (!control) return;
  await twice(world.tab, control, n);
  await showsAnotherGame(world.tab, game);
};

/** Among puzzles, New game skips the one on the board for the next, which takes the solver. A rematch takes a script. */
const findNewGame = ({ tab, model }, game) =>
  (model.isOnline || !(game.isInMatch || (game.isPuzzle && !game.day))) && tab.page.locator('#new-game');

/** These need no network. */
export const ANYWHERE = {
  open: (world, n) => play(world, n, false),
  explode: (world, n) => play(world, n, true),
  async flag(world, n) {
    const game = await world.toGame(n);
    const mines = game.state.status === 'playing' ? game.covered(true) : [];
    if (mines.length > 1) await world.move(game, 'flag', pick(mines, n), n);
  },
  async flagInFlagMode(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    const mines = game.state.status === 'playing' ? game.covered(true) : [];
    if (mines.length < 2) return;
    const cell = pick(mines, n);
    await world.bringIntoView(cell);
    await tab.page.keyboard.press('m');
    await tab.activate(cell);
    await tab.page.keyboard.press('m');
    await world.follow(game, { action: 'flag', cell });
  },
  async win(world, n) {
    const game = await world.toGame(n);
    while (game.state.status === 'playing') {
      const cell = game.isPuzzle ? hint(game.replica.position()).cell : game.covered(false)[0];
      await world.bringIntoView(cell);
      await world.tab.activate(cell);
      if (!(await world.follow(game, { action: 'reveal', cell }))) return;
    }
  },
  newGame: replacing(findNewGame),
  playAgain: replacing(async (world, game, n) => {
    if (!game.isOver) return;
    await world.toResult(n);
    // A cleared daily board offers Share instead, and another try at a lost one may need the network.
    const again = world.tab.dock.getByRole('button', {
      name: world.model.isOnline ? /^(Play again|Try again|Next puzzle|Try another board)$/ : 'Play again',
    });
    return (await again.count()) > 0 && again;
  }),
  retry: replacing(async (world, game, n) => {
    if (!game.isOver || game.isInMatch) return;
    await world.toResult(n);
    await world.tab.openSheet();
    return world.tab.button(game.isPuzzle ? 'Solve it again' : 'Retry this board');
  }),
  async closeResult(world, n) {
    const { tab } = world;
    if (!(await reachResult(world, n))) return;
    await twice(tab, tab.dock.getByRole('button', { name: 'Close' }), n);
    await expect(tab.page.locator('#reopen')).toBeVisible();
    if (n % 2) await world.toResult(n);
  },
  /** The sheet is left lying over the board. */
  async sheet(world, n) {
    if (!(await reachResult(world, n))) return;
    await world.tab.openSheet();
    await expect(world.tab.sheet).toBeVisible();
  },
  async levelKey(world, n) {
    const game = await world.toGame(n);
    const [key, width] = pick(Object.entries({ 1: 9, 2: 16, 3: 30 }), n);
    await world.tab.page.keyboard.press(key);
    await showsAnotherGame(world.tab, game);
    expect((await world.tab.game()).options().width).toBe(width);
  },
  async toPlay(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    await twice(tab, world.place('Play'), n);
    await expect(tab.page.locator('#to-play')).toHaveAttribute('aria-current', 'page');
    if (!game.day && !game.isPuzzle) expect((await tab.snapshot()).id).toBe(game.id);
  },
  async undo(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'lost') return;
    await world.toResult(n);
    await expect(tab.dock.locator('.verdict')).not.toBeEmpty();
    await tab.openSheet();
    await twice(tab, tab.button('Undo and practise'), n);
    await showsAnotherGame(tab, game);
    model.help(await model.gameOn(tab, { movesSoFar: game.state.moves - 1 }));
  },
  async pause(world, n) {
    if ((await world.toGame(n)).isBegun) await world.tab.page.locator('#pause').click();
  },
  async hide({ tab }) {
    await tab.setHidden(true);
    await tab.setHidden(false);
  },
  async holdAndRestart(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    if (game.isPuzzle || game.isInMatch) return;
    await world.bringIntoView(0);
    await tab.hover(0);
    await tab.page.mouse.down();
    await tab.page.evaluate(() => document.activeElement.blur());
    await tab.page.keyboard.press('F2');
    await tab.page.mouse.up();
    await showsAnotherGame(tab, game);
  },
  /** A year ahead, a year behind, tomorrow, or right again. */
  changeClock: (world, n) => world.shiftClock(pick([365, -365, 1, 0], n) * 86_400_000),
  rotate: ({ tab }, n) => tab.page.setViewportSize(pick(WINDOWS, n)),
  switchTab(world, n) {
    world.tab = pick(world.tabs, n);
  },
  async closeTab(world) {
    if (world.tabs.length === 1) return;
    await Promise.all([world.tab.page.waitForEvent('close'), world.tab.page.close({ runBeforeUnload: true })]);
    world.tabs = world.tabs.filter((tab) => tab !== world.tab);
    [world.tab] = world.tabs;
  },
  async cutOrMendNetwork({ context, model }) {
    model.isOnline = !model.isOnline;
    await context.setOffline(!model.isOnline);
  },
  /** Without a network it may or may not come, and counts as help only if it does. */
  async hint(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    const answer = tab.page.locator('#page-forward');
    const refusal = tab.page
      .locator('#dock .bad, .notice p')
      .filter({ hasText: /^(Part of the game|The solver) could not/ });
    await expect(answer.or(refusal).first()).toBeVisible();
    if (await answer.isVisible()) model.help(game);
    else expect(model.isOnline).toBe(false);
  },
};

export const ONLINE = {
  reload: ({ tab }) => tab.reload(),
  /** Every step ends once the database has its games, so nothing at all may be lost. */
  async kill(world) {
    await world.device.kill();
    await world.start();
  },
  newTab: (world) => world.tabs.length < MAX_TABS && world.openTab(),
  level: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    return tab.dialog.getByRole('button', { name: pick([/^Beginner/, /^Beginner/, /^Intermediate/], n) });
  }),
  rule: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.unfold('more-rules');
    await tab.dialog.getByRole('radio', { name: pick(['Forgiving', 'Strict', 'Forgiving', 'Classic'], n) }).check();
    return tab.dialog.getByRole('button', { name: /^Beginner/ });
  }),
  shape: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.dialog.getByRole('radio', { name: pick(['Hexagons', 'No edges', 'Knight', 'Squares'], n) }).check();
    return tab.dialog.getByRole('button', { name: /^Beginner/ });
  }),
  /** Switches on a comfort that makes moves, lets it make them, and switches it off. */
  async comfort(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    if (!game.isBegun) return;
    const name = pick(['Autopilot', 'Numbers flag their mines'], n);
    const others = world.tabs.filter((other) => other !== tab);
    for (const other of others) await other.setHidden(true);
    await tab.setComfort(name, true);
    if (name === 'Autopilot') {
      while (game.replica.autopilot().length > 0);
    } else {
      const cell = game.state.tiles.findIndex((_, at) => Game.load(game.replica.save()).flagAround(at).length > 0);
      if (cell >= 0) await world.move(game, 'chord', cell, n);
      if (cell >= 0) game.replica.flagAround(cell);
    }
    await checkMoves(world.model, [tab]);
    await tab.setComfort(name, false);
    for (const other of others) await other.setHidden(false);
  },
  async boardLink(world, n) {
    await world.open(`#board=${pick(BOARDS, n)}`);
    await expect(world.tab.page).toHaveURL(world.site);
  },
  /** One that this tab has watched opens on its review, which offers the race too. One that was raced leads to that game. */
  async replayLink(world, n) {
    const { tab, model } = world;
    const [game, save] = [await world.toGame(n), pick(REPLAYS, n)];
    await world.open(n % 5 > 2 ? challengeLink([runOf(Game.load(save), '')], [1, 2]) : `#replay=${save}`);
    model.replays.add(save);
    if (model.raced.has(save)) {
      await expect(tab.page).toHaveURL(world.site);
      return expect.poll(async () => model.raced.get(save) === (await tab.snapshot()).id).toBe(true);
    }
    const race = tab.button('Race it');
    await expect(race).toBeVisible();
    if (n % 3 > 0) {
      await twice(tab, race, n);
      await showsAnotherGame(tab, game);
      model.raced.set(save, (await model.gameOn(tab, { movesSoFar: 1 })).id);
      return;
    }
    if (await isShown(tab, '#watch-it')) await twice(tab, tab.button('Watch it'), n);
    await expect(tab.dock).toContainText(/someone’s replay.*Accuracy/s);
  },
  async rematch(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    await world.open(challengeLink([runOf(smallWin(900), 'Ben'), runOf(smallWin(800), 'Cy')]));
    await twice(tab, tab.button(pick(['Rematch as Ben', 'Rematch as Cy'], n)), n);
    await showsAnotherGame(tab, game);
  },
  async path(world, n) {
    const number = 1 + (n % 3);
    await world.toGame(n);
    await world.through('Puzzles', `#path-${number}`, n);
    await expect(world.tab.page.locator('#level-name')).toHaveText(`Puzzle ${number}`);
  },
  /** Presses in a question or in the maker must never reach the game that waits. */
  async setLink(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.open(setLink('Quiz', '3x2x1 HHH 111'));
    await expect(tab.dock).toContainText('Quiz');
    await tab.activate(n % 3);
    await expect(tab.dock).toContainText(/Right|Nothing proves/);
  },
  async maker(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.open('#puzzle-maker');
    await expect(tab.page.locator('#grade')).not.toBeEmpty();
    const before = await tab.cell(n % 36).getAttribute('aria-label');
    await tab.activate(n % 36);
    await tab.shows(n % 36, before.startsWith('covered mine') ? 'covered,' : 'covered mine');
  },
  /** Two replays and a file that is none. The report is left open. */
  async manyFiles(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    const files = FILES.toSpliced(n % 3, 1);
    await tab.menu(/^Open a file/);
    await tab.chooseAll([...files, { ...FILES[0], name: 'notes.txt', buffer: Buffer.from('Hello') }]);
    await expect(tab.dialog).toContainText('1 file could not be read');
    for (const { buffer, name } of files) model.replays.add(readFile(buffer, name).save);
    const question = tab.dialog.locator('details', { hasText: 'Which of these' });
    if ((await question.getAttribute('open')) === null) await question.locator('summary').click();
    await tab.dialog.getByRole('switch', { name: 'Ann' }).setChecked(n % 2 === 0);
    const claims = async () => (await tab.recorded()).filter(({ player }) => player).map(({ claimed }) => claimed);
    await expect.poll(async () => new Set(await claims())).toEqual(new Set([n % 2 === 0]));
  },
  async shortestClear(world, n) {
    if (!(await reachResult(world, n))) return;
    const { id, state } = await world.model.gameOn(world.tab);
    if (state.shape !== 'square') return;
    await world.open(`#shortest=${id}`);
    await expect(world.tab.dock).toContainText(/Click \d+ of|Cleared in/);
  },
  /** Sets or lifts a range of 3BV that most boards meet, and starts a game under it. */
  range: replacing(async ({ tab }, game, n) => {
    if (game.isPuzzle && !game.day) return;
    await tab.page.locator('#level').click();
    await tab.dialog.getByRole('radio', { name: 'Squares' }).check();
    const least = tab.dialog.getByLabel('At least');
    await expect(least).toBeAttached();
    if (!(await least.isVisible())) await tab.dialog.getByText('For speed players').click();
    await least.fill(pick(['', '9'], n));
    return tab.dialog.getByRole('button', { name: /^Speed 8/ });
  }),
  async positionLink(world, n) {
    await world.open(positionLink(pick(['4x2x2 HHHH 11HH', '2x3x?b FF 11 00'], n)));
    await expect(world.tab.dock).toContainText('Is there a safe move here?');
  },
  /** Presses on what was read, which must never reach the game that waits. */
  async screenshot(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await tab.dropScreenshot();
    await expect(tab.dock).toContainText('13 safe cells');
    await tab.activate(n % 24);
    await expect(tab.page.locator('#page-words')).toBeVisible();
  },
  async pastedLink(world, n) {
    await world.toGame(n);
    // Not the one that is there already, or nothing would show that the paste has been read.
    const { save } = await world.tab.snapshot();
    const board = pick(
      BOARDS.filter((other) => other !== save),
      n,
    );
    await world.tab.paste(`Try this (https://example.org/#board%3D${board}).`);
    await expect.poll(async () => (await world.tab.snapshot()).save).toBe(board);
  },
  /** Follows a proof to its end and, where it leans on several cells, picks one with a double press. */
  async askWhy(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    const [forward, why] = ['#page-forward', '#page-why'].map((id) => tab.page.locator(id));
    await expect(forward).toBeVisible();
    model.help(game);
    while (!(await why.isVisible()) && (await forward.innerText()) !== 'Done') await forward.dispatchEvent('click');
    if (!(await why.isVisible())) return;
    const asksForPick = /those|these/.test(await why.innerText());
    await why.dispatchEvent('click');
    if (!asksForPick) return;
    const known = tab.page.getByRole('gridcell', { name: 'known to be' }).first();
    await twice(tab, await tab.centre(await known.getAttribute('data-cell')), n);
    await expect(forward).toBeVisible();
  },
  async daily(world, n) {
    await world.toGame(n);
    if (n % 2) await world.open('#daily');
    else await world.through('Daily', '#open-daily', n);
    const today = await world.tab.page.evaluate(() => new Date().toLocaleDateString('sv'));
    await expect.poll(async () => (await world.tab.snapshot()).provenance).toMatchObject({ day: today, tier: null });
    await expect(world.tab.page.locator('#level-name')).toHaveText(/^Daily/);
  },
  async dailyPuzzle(world, n) {
    await world.toGame(n);
    // Two Mondays, whose puzzles are small.
    await world.open(`#daily-puzzle=${pick(['2020-03-02', '2020-03-09'], n)}`);
    await expect(world.tab.page.locator('#level')).toHaveText(new RegExp(`Daily puzzle\\s+Mar ${pick([2, 9], n)}`));
  },
  async calendar(world, n) {
    await world.toGame(n);
    await world.open('#calendar');
    await expect(world.tab.place).toContainText('Best streak');
  },
  async puzzles(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.through('Puzzles', '#next-puzzle', n);
    await expect(tab.page.locator('#level-name')).toHaveText('Puzzle');
    await world.toGame(n);
    const tier = pick([1, 2], n);
    await tab.page.locator('#level').click();
    await twice(tab, tab.page.locator(`#tier-${tier}`), n);
    await expect(tab.page.locator('#level-note')).toContainText(pick(['Easy', 'Medium'], n));
  },
  /** Lays or lifts a mark with the pencil in hand, and puts that down again. */
  async pencil(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    if (!game.isBegun) return;
    const cell = pick(game.covered(n % 2 === 0), n);
    if (cell === undefined) return;
    if (await isShown(tab, '#pencil-bar')) await tab.button('Mine?').click();
    else await tab.menu(/^Pencil marks/);
    await expect(tab.button('Mine?')).toHaveAttribute('aria-pressed', 'true');
    await world.bringIntoView(cell);
    await tab.activate(cell);
    const others = game.pencil.filter((other) => other !== cell && game.state.tiles[other] === 9);
    game.pencil = game.pencil.includes(cell) ? others : [...others, cell];
    await tab.page.keyboard.press('Escape');
  },
  /** Outlines a group, which must play no move and leave the other marks alone. */
  async group(world, n) {
    const { tab } = world;
    const game = await world.toGame(n);
    const cells = game.isBegun ? game.covered(true).slice(0, 2) : [];
    if (cells.length === 0) return;
    if (!(await isShown(tab, '#pencil-bar'))) await tab.menu(/^Pencil marks/);
    await tab.button('Group').press('Enter');
    for (const cell of cells) {
      await world.bringIntoView(cell);
      await tab.activate(cell);
    }
    await expect(tab.page.locator('#pencil-count')).toBeEnabled();
    await tab.page.keyboard.press('Escape');
  },
  /** Takes one step of a proof, where it has several. */
  async oneStep(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.page.locator('#hint').click();
    await expect(tab.page.locator('#page-forward')).toBeVisible();
    model.help(game);
    if (!(await isShown(tab, '#page-fork'))) return;
    await tab.page.locator('#page-fork').press('Enter');
    await expect(tab.page.locator('.proof li')).toHaveCount(1);
  },
  /** A look at the live pace is help, in every tab whose game shows it. */
  async livePace(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    if (world.tabs.length > 1) return;
    const game = await model.gameOn(tab);
    await tab.button('Settings').click();
    const pace = tab.dialog.getByRole('switch', { name: /^Live 3BV/, includeHidden: true });
    await pace.dispatchEvent('click');
    if (game.state.status === 'playing' && !game.day && !game.isPuzzle) {
      await expect(tab.page.locator('#pace')).toContainText('3BV/s');
      model.help(game);
    }
    await pace.dispatchEvent('click');
  },
  async visit(world, n) {
    const place = pick(['analysis', 'watch'], n);
    await world.open(`#${place}`);
    await expect(world.tab.dock).toHaveAttribute('data-panel', place);
  },
  /** Makes a move in a lesson, a drill or a sprint, which must never reach the game that waits. */
  async learn(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await world.through('Learn', pick(['#lesson-flags', '#drill-mix', '#sprint-mix'], n), n);
    await expect(tab.page.locator('#dock[data-panel=exercise]')).toBeVisible();
    await world.bringIntoView(n % 16);
    await tab.activate(n % 16);
  },
  async playOn(world, n) {
    const { tab, model } = world;
    if (!(await reachResult(world, n))) return;
    const game = await model.gameOn(tab);
    if (game.state.moves < 2) return;
    await tab.openSheet();
    await twice(tab, tab.button('Review'), n);
    await tab.button('Previous move').click();
    await twice(tab, tab.button('Play on'), n);
    await showsAnotherGame(tab, game);
    model.help(await model.gameOn(tab, { movesSoFar: game.state.moves - 1 }));
  },
  async lookAtProgressAndGoBack(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await twice(tab, world.place('Progress'), n);
    await expect(tab.place).toContainText('Your data');
    await tab.page.goBack();
    // It may lead to another page, such as the Learn from which a drill was begun.
    await expect(tab.place.filter({ hasText: 'Your data' })).toHaveCount(0);
  },
  async settings(world, n) {
    await world.toGame(n);
    await twice(world.tab, world.tab.page.locator('#settings'), n);
    await expect(world.tab.dialog).toBeVisible();
  },
  /** Back closes what was opened, and leaves the game where it is. */
  async openAndGoBack(world, n) {
    const { tab } = world;
    const { id } = await world.toGame(n);
    await twice(tab, tab.page.locator(pick(['#settings', '#more'], n)), n);
    await expect(tab.dialog).toBeVisible();
    await tab.page.goBack();
    await expect(tab.page.locator('dialog')).toHaveCount(0);
    expect((await tab.snapshot()).id).toBe(id);
  },
  async cellSize(world, n) {
    const { tab } = world;
    await world.toGame(n);
    await tab.button('Settings').click();
    const size = pick([0, 20, 32, 48], n);
    const choice = tab.dialog.getByLabel('Cell size');
    const isNew = (await choice.inputValue()) !== String(size);
    await choice.selectOption(String(size));
    if (size && isNew) await expect.poll(() => tab.cellSize()).toBe(size);
  },
  async odds(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.menu(/Show odds/);
    await expect(tab.page.getByRole('gridcell', { name: 'risk' }).first()).toBeAttached();
    await tab.menu(/Hide odds/);
    model.help(game);
  },
  async share(world, n) {
    const { tab, model } = world;
    const game = await world.toGame(n);
    if (game.state.status !== 'playing') return;
    await tab.menu(/^Share/);
    await expect(tab.dialog).toContainText('Ask about this position');
    if (n % 2) return;
    await tab.copied(n % 4 ? 'Copy embed code' : /^Send this (board|puzzle)/);
    if (!game.isOnPath && (game.mayRank || game.day || game.isInMatch)) model.help(game);
  },
  async resume(world, n) {
    const { tab, model } = world;
    await world.toGame(n);
    const game = pick(model.unfinished, n);
    if (!game) return;
    await twice(tab, await world.rowOf(game.id), n);
    await expect.poll(async () => (await tab.snapshot()).id).toBe(game.id);
  },
  async backUp(world, n) {
    await world.toGame(n);
    world.model.backups.push(await world.tab.backUp());
  },
  async restore(world, n) {
    await world.toGame(n);
    if (world.model.backups.length === 0) return;
    await world.tab.restore(pick(world.model.backups, n));
  },
  /** The browser erases the site, just after a backup. */
  async eraseAndRestore(world, n) {
    await ONLINE.backUp(world, n);
    await world.device.kill();
    world.device.erase();
    await world.start();
    await world.tab.restore(world.model.backups.at(-1));
  },
};
