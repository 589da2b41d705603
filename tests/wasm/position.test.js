import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import * as core from '../../pkg-core/minesweeper.js';
import * as whole from './engine.js';

core.initSync({ module: readFileSync(new URL('../../pkg-core/minesweeper_bg.wasm', import.meta.url)) });

for (const [build, { Game, Tile }] of Object.entries({ core, whole })) {
  describe(`the ${build} build`, () => {
    test('an error has a code and its numbers, and in the published engine a message', () => {
      const message = build === 'core' ? 'too-many-mines' : 'too many mines: this board takes from 0 to 5';
      assert.throws(() => new Game({ width: 3, height: 2, mines: 7, deal: 'random' }), {
        code: 'too-many-mines',
        message,
        details: { max: 5 },
      });
    });

    test('Tile names the codes that a game draws', () => {
      const game = Game.fromMines(6, 1, [3, 4]);
      game.play({ action: 'switch-question-marks', cell: null });
      for (const x of [1, 2, 2, 5]) game.flag(x, 0);
      const { Covered, Flag, Question, Mine, Exploded, WrongFlag } = Tile;
      assert.deepEqual([Covered, Flag, Question, Mine, Exploded, WrongFlag], [9, 10, 11, 12, 13, 14]);
      assert.deepEqual([...game.state().tiles], [Covered, Flag, Question, Covered, Covered, Flag]);
      game.reveal(4, 0);
      assert.deepEqual([...game.state().tiles], [Covered, WrongFlag, Question, Mine, Exploded, WrongFlag]);
    });
  });
}

const { Mouse, Position, Tile } = whole;
const example = () => new Position(3, 2, 1, Uint8Array.of(1, Tile.Flag, Tile.Covered, 0, 8, Tile.Flag));

test('a position is edited, and written as text that reads back', () => {
  assert.equal(new Position(2, 1, 2).text(), '2x1x2\nHH\n');
  const position = example();
  const tiles = Uint8Array.of(1, 10, 9, 0, 8, 10);
  assert.deepEqual(position.state(), {
    width: 3,
    height: 2,
    shape: 'square',
    mines: 1,
    minesLeft: -1,
    tiles,
    cutSides: [],
  });
  position.set(1, 2);
  position.set(3, Tile.Covered);
  assert.deepEqual([position.text(), position.state().minesLeft], ['3x2x1\n12H\nH8F\n', 0]);
  const file = whole.readFile(new TextEncoder().encode(position.text()), '');
  assert.deepEqual(new Position(file.width, file.height, file.mines, file.tiles).state(), position.state());
});

test('a position may lack its total, and be cut off', () => {
  const piece = new Position(2, 1, null, Uint8Array.of(1, Tile.Covered), ['left', 'top']);
  assert.equal(piece.text(), '2x1x?tl\n1H\n');
  const { mines, tiles, cutSides } = whole.readFile(new TextEncoder().encode(piece.text()), '');
  assert.deepEqual(piece.state(), { width: 2, height: 1, shape: 'square', mines, minesLeft: null, tiles, cutSides });
  assert.deepEqual([mines, cutSides], [null, ['top', 'left']]);
  assert.equal(whole.probabilities('2x1x?\nHH')[0], whole.assumedDensity());
  for (const [total, sides] of [
    [1, ['top']],
    [null, ['up']],
    [null, 'top'],
    [undefined, []],
  ])
    assert.throws(() => new Position(2, 1, total, null, sides), { code: 'bad-argument' });
});

test('a resized position keeps the top left', () => {
  const position = example();
  assert.equal(position.resized(2, 3, 6).text(), '2x3x6\n1F\n08\nHH\n');
  assert.equal(position.resized(4, 1, 0).text(), '4x1x0\n1FHH\n');
  assert.equal(position.text(), example().text());
});

test('a position gives neighbours, and the numbers that touch a covered cell', () => {
  const position = example();
  assert.deepEqual([...position.neighbours(0)], [1, 3, 4]);
  position.set(5, 1);
  const next = (backwards) => [0, 4, 5].map((cell) => position.nextUnresolved(cell, backwards));
  assert.deepEqual({ on: next(false), back: next(true) }, { on: [4, 5, 4], back: [5, 5, 4] });
  position.set(2, Tile.Flag);
  assert.equal(position.nextUnresolved(0, false), undefined);
});

test('a position refuses bad arguments and stays as it was', () => {
  const position = example();
  const cases = [
    ['bad-size', () => new Position(0, 1, 0)],
    ['too-many-mines', () => new Position(2, 1, 3)],
    ['too-many-mines', () => position.resized(1, 1, -1)],
    ['bad-argument', () => new Position(2, 1, 0.5)],
    ['bad-argument', () => new Position(2, 1, 0, [9, 9])],
    ['bad-argument', () => new Position(2, 1, 0, Uint8Array.of(9))],
    ['bad-argument', () => new Position(2, 1, 0, Uint8Array.of(9, Tile.Question))],
    ...[-1, 11, 256, Number.NaN, '1'].map((tile) => ['bad-argument', () => position.set(0, tile)]),
    ['off-board', () => position.set(6, 0)],
    ['off-board', () => position.neighbours(6)],
    ['off-board', () => position.nextUnresolved(-1, false)],
    ['off-board', () => new Mouse().handleOnPosition('lc', 6, position)],
  ];
  for (const [code, call] of cases) assert.throws(call, { code }, String(call));
  assert.equal(position.text(), example().text());
});

test('the mouse works over a position, and middle can overrule left', () => {
  const [mouse, position] = [new Mouse(), example()];
  const actions = (...events) => events.flatMap((name) => mouse.handleOnPosition(name, 2, position)?.action ?? []);
  assert.deepEqual([actions('lc'), [...mouse.pressedOnPosition(position)]], [[], [2]]);
  assert.deepEqual(actions('mc', 'mr', 'lr', 'rc', 'rr'), ['chord', 'reveal', 'flag']);
  mouse.setMiddleSpendsLeft(true);
  assert.deepEqual(actions('lc', 'mc', 'mr', 'lr'), ['chord']);
});
