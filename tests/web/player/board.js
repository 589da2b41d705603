/** The game on the board: looking at it, and playing it. */
import { expect } from '@playwright/test';
import { Game, hint } from '../../wasm/engine.js';
import { minesOf } from '../boards.js';
import { Database } from './database.js';

export class Board extends Database {
  async shows(cell, state) {
    await expect(this.cell(cell)).toHaveAttribute('aria-label', new RegExp(`^${state}`));
  }

  /** In CSS pixels. */
  cellSize() {
    return this.page.evaluate(() => document.querySelector('[role=gridcell]').getBoundingClientRect().width);
  }

  /** Whether a cell is on the screen from edge to edge, with nothing over it. */
  isInSight(cell) {
    return this.page.evaluate((cell) => {
      const element = document.querySelector(`[role=gridcell][data-cell="${cell}"]`);
      if (!element) return false;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const view = document.querySelector('canvas').getBoundingClientRect();
      const isUnder = (box) => box.left < right && box.right > left && box.top < bottom - 1 && box.bottom > top + 1;
      const covers = [...document.querySelectorAll('[data-surface], .notice')];
      const isInView = Math.min(left - view.left, top - view.top, view.right - right, view.bottom - bottom) > -1;
      return isInView && !covers.some((cover) => isUnder(cover.getBoundingClientRect()));
    }, cell);
  }

  /** A digest of the canvas's pixels, once pending drawing is done. */
  picture() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const canvas = document.querySelector('canvas');
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      // Only whole pixels: the plate's rounded corners blend a shade apart under different clips.
      return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + (pixel >>> 24 === 255 ? pixel : 0)) | 0, 0);
    });
  }

  /** The game on the board, as the store would hold it. */
  snapshot() {
    return this.page.evaluate(() => window.minesweeper?.game());
  }

  /** The engine's own view of the saved game. */
  async game() {
    return Game.load((await this.snapshot()).save);
  }

  async mines() {
    return minesOf((await this.snapshot()).save);
  }

  async moves() {
    return (await this.game()).state().moves;
  }

  /** Puts a game on the board by its link, which is quicker than opening the page again. */
  async follow(game) {
    await this.visit(`#board=${game.save()}`);
    await expect.poll(async () => (await this.snapshot()).save, { intervals: [20, 100] }).toBe(game.save());
  }

  /** The cells that would be opened next, from the top left, by a player who knows the mines. */
  async safeMoves(count = Number.POSITIVE_INFINITY) {
    const [game, mines, cells] = [await this.game(), await this.mines(), []];
    while (cells.length < count) {
      const cell = game.state().tiles.findIndex((tile, at) => tile === 9 && !mines.includes(at));
      if (cell < 0 || game.play({ action: 'reveal', cell }).kind === 'nothing') break;
      cells.push(cell);
    }
    return cells;
  }

  /** Opens so many more safe cells of a dealt game, and returns its save. */
  async playSafely(count) {
    if (count > 0) await this.activateAll(await this.safeMoves(count));
    return (await this.snapshot()).save;
  }

  /** Opens every safe cell of a dealt game with `open`, or else in the quickest way. */
  async win(open) {
    const [began, cells] = [Date.now(), await this.safeMoves()];
    if (open) for (const cell of cells) await open(cell);
    else await this.activateAll(cells);
    await expect(this.dock.getByRole('heading')).toHaveText(/won( the race)?[!.]$|earlier game!$|dead heat/);
    this.#endedGameOf(began);
  }

  async lose() {
    const [began, { tiles }] = [Date.now(), (await this.game()).state()];
    await this.activate((await this.mines()).find((cell) => tiles[cell] === 9));
    await expect(this.dock.getByRole('heading')).toHaveText(/^You hit a mine|won the race|^Nobody cleared/);
    this.#endedGameOf(began);
  }

  /** A test ends a game so fast that a press on its result could be the double of the one that started it. */
  #endedGameOf(began) {
    this.pressedAt = Math.max(this.pressedAt, began);
  }

  /** Waits for a puzzle, and opens the cells that hints would name, one by one. */
  async solve() {
    await expect.poll(async () => (await this.game()).state().puzzle).not.toBeNull();
    const game = await this.game();
    while (game.state().status === 'playing') {
      const { cell } = hint(game.position());
      game.play({ action: 'reveal', cell });
      await this.activate(cell);
      await this.shows(cell, '(\\d|empty)');
    }
    await expect(this.dock.getByRole('heading')).toHaveText('Solved!');
  }
}
