import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  dealInRange,
  figures,
  Game,
  pace,
  readFile,
  shortestClear,
  shortestGame,
  wastedClicks,
  writeFile,
} from './engine.js';

function shortWin() {
  const game = Game.fromMines(3, 2, [2]);
  game.reveal(0, 0, 0);
  game.flag(2, 0, 400);
  game.reveal(2, 1, 1000);
  return game.save();
}

test('a game has its figures, its pace and its wasted clicks', () => {
  assert.deepEqual(figures(shortWin()), {
    zini: 2,
    effectiveClicks: 3,
    noFlags: false,
    correctness: 1,
    throughput: 2 / 3,
    estimatedTimeMs: 1000,
    stnb: null,
  });
  assert.deepEqual([...pace(shortWin())], [0, 1000]);
  assert.deepEqual(wastedClicks(shortWin()), [{ index: 1, number: 2, kind: 'needless-flag', cell: 2, clicks: 1 }]);
  for (const measure of [figures, pace, wastedClicks]) assert.throws(() => measure('1.AA'), { code: 'damaged-save' });
});

test('the clicks of the shortest clear can be played as they come', () => {
  const game = Game.fromMines(3, 3, [4]);
  for (const click of shortestClear(3, 3, new Uint8Array([4]))) game.play(click);
  assert.deepEqual([game.state().status, game.state().moves], ['won', 5]);
  assert.equal(Game.load(shortestGame(game.save(), 500)).summary().timeMs, 2000);
  assert.throws(() => shortestGame(game.save(), -1), { code: 'bad-argument' });
  assert.throws(() => shortestClear(3, 3, [9]), { code: 'off-board' });
  assert.throws(() => shortestClear(2000, 2000, []), { code: 'bad-size' });
});

test('a board in a range is accepted by its game, and a range must be in order', () => {
  const options = { width: 8, height: 8, mines: 10, seed: 'range' };
  const game = new Game(options);
  game.accept(dealInRange(options, 3, 3, { min: 20, max: 20 }));
  game.reveal(3, 3);
  assert.equal(Game.load(game.save()).summary().bbbv, 20);
  assert.throws(() => dealInRange(options, 3, 3, { min: 3, max: 2 }), /min/);
  assert.throws(() => dealInRange(options, 3, 3, { min: 3, max: -1 }), { code: 'bad-argument' });
});

test('a path goes into a replay file, and anything else is refused', () => {
  const path = new Float32Array([500, 1.25, 0.5]);
  const written = [...readFile(writeFile(shortWin(), 'evf', { path }), 'game.evf').path];
  assert.ok(written.join().includes('500,1.25,0.5'), written.join());
  for (const bad of [[500, 1, 1], new Float32Array(2), new Float32Array([0, Number.NaN, 0])]) {
    assert.throws(() => writeFile(shortWin(), 'evf', { path: bad }), /path/);
  }
});
