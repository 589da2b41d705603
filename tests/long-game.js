/** A game on the largest board, for tests and benchmarks. */
import { storedFixture } from './stored.js';
import { Game } from './wasm/engine.js';

/** @param {number} cell One in four, and so placed that hardly any cell is a 0. */
export const isMine = (cell) => (cell + 2 * Math.floor(cell / 1000)) % 4 === 3;

/** @param {number} moves one on each cell from the top */
export function longSave(moves) {
  const game = Game.fromMines(1000, 1000, [...Array(1e6).keys()].filter(isMine));
  for (let cell = 0; cell < moves; cell++) game.play({ action: isMine(cell) ? 'flag' : 'reveal', cell }, cell * 400);
  const save = game.save();
  game.free();
  return save;
}

/** @param {number} moves of its unfinished game, whose id is `long` */
export function backupWithLongGame(moves) {
  const frame = storedFixture('backup-3');
  const story = { ...frame.current.story, origin: 'dealt', tier: null, day: null, end: null };
  const standing = { ownMoves: moves, clockMs: moves * 400, pencil: { mines: [], safe: [] } };
  const current = { ...frame.current, id: 'long', save: longSave(moves), story, ...standing };
  return JSON.stringify({ ...frame, settings: { version: 1, values: {} }, current, unfinished: [], games: [] });
}
