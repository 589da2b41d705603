/** Moves on the board, by hand, by a comfort or in pencil. */
import { Game, hint } from '../../../wasm/engine.js';
import { expect } from '../../fixtures.js';
import { checkMoves } from '../model.js';
import { isShown, pick } from '../world.js';
import { play } from './steps.js';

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
  async pause(world, n) {
    if ((await world.toGame(n)).isBegun) await world.tab.page.locator('#pause').click();
  },
};

export const ONLINE = {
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
};
