/** Plays games in wasm, for the benchmarks that need games or their positions. */
import { readFileSync } from 'node:fs';
import { bestMove, Game, initSync, probabilities } from '../../pkg/minesweeper.js';

initSync({ module: readFileSync(new URL('../../pkg/minesweeper_bg.wasm', import.meta.url)) });

/**
 * The cells that the solver opens next: all safe ones, or else its guess.
 * @param {string} position
 */
export function nextCells(position) {
  /** @type {number[]} */
  const safe = [];
  probabilities(position).forEach((chance, cell) => {
    if (chance === 0) safe.push(cell);
  });
  return safe.length > 0 ? { cells: safe, isGuess: false } : { cells: [bestMove(position).cell], isGuess: true };
}

/**
 * Plays a game to its end, or until `choose` names no cell.
 * @param {import('../../pkg/minesweeper.js').Options} options
 * @param {number} x
 * @param {number} y
 * @param {(position: string) => number[]} choose
 */
export function play(options, x, y, choose) {
  const game = new Game(options);
  for (let cells = [y * options.width + x]; cells.length > 0; ) {
    for (const cell of cells) game.reveal(cell % options.width, Math.floor(cell / options.width));
    cells = game.state().status === 'playing' ? choose(game.position()) : [];
  }
  game.free();
}
