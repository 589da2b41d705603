/** The shapes, as JavaScript passes them in and gets them back. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as engine from './engine.js';

const { Game, Position, maxMines } = engine;
const BOARD = { width: 8, height: 8, mines: 10, seed: 'shapes' };

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text);

test('a board is of squares unless it says otherwise', () => {
  const game = new Game(BOARD);
  const described = [game.options(), game.state(), new Position(2, 2, 1).state()];
  for (const { shape } of [...described, engine.readFile(bytes(game.position()), '')]) assert.equal(shape, 'square');
});

test('an unknown shape, or a board too small for its shape, is refused', () => {
  // @ts-expect-error
  assert.throws(() => new Game({ ...BOARD, shape: 'tri' }), { code: 'bad-argument', message: /^shape .* square, hex/ });
  const tooSmall = { code: 'too-small-for-shape', details: { min: 3 } };
  assert.throws(() => maxMines(2, 9, 'safe', 'wrap'), tooSmall);
  assert.throws(() => new Position(3, 3, 1, null, [], 'wrap').resized(2, 3, 1), tooSmall);
});

for (const [shape, most, corner] of /** @type {const} */ ([
  ['hex', 57, [1, 8]],
  ['wrap', 55, [1, 7, 8, 9, 15, 56, 57, 63]],
  ['knight', 55, [10, 17]],
])) {
  describe(shape, () => {
    const game = new Game({ ...BOARD, shape });
    game.reveal(4, 4, 0);
    const saved = game.save();

    test('a game keeps its shape', () => {
      assert.equal(maxMines(8, 8, 'opening', shape), most);
      for (const copy of [
        Game.load(saved),
        game.restarted(),
        new Game(game.options()),
        Game.fromMines(8, 8, [], shape),
      ]) {
        assert.deepEqual([copy.options().shape, copy.state().shape, [...copy.neighbours(0)]], [shape, shape, corner]);
      }
      const moves = game.state().moves;
      const later = Game.load(saved);
      later.flag(0, 0, 500);
      assert.equal(later.saveAfter(saved, moves), later.save());
    });

    test('a position keeps it, through text, a link and a change of size', () => {
      const file = engine.readFile(bytes(engine.positionLink(game.position())), '');
      const position = new Position(file.width, file.height, file.mines, file.tiles, file.cutSides, file.shape);
      assert.equal(position.text(), new TextDecoder().decode(engine.writeFile(saved, 'mine')));
      assert.ok(position.text().startsWith(`8x8x10${shape}\n`));
      const resized = [position.resized(5, 5, null), position.resized(5, 5, 3, 'square')];
      assert.deepEqual(
        resized.map((each) => each.state().shape),
        [shape, 'square'],
      );
    });

    test('it has figures, but none of those that compare square boards', () => {
      const { zini, stnb, effectiveClicks } = engine.figures(saved);
      assert.deepEqual([zini, stnb, effectiveClicks], [null, null, 1]);
    });

    test('what stays square says so', () => {
      const calls = [
        () => engine.writeFile(saved, 'evf'),
        () => engine.shortestClear(8, 8, [0], shape),
        () => engine.shortestGame(saved, 100),
        () => engine.study(saved),
        () => engine.cutDown(saved, 0),
        () => engine.turned(saved, 1),
        // @ts-expect-error
        () => engine.drill({ pattern: '1-2', shape }),
        () => new Position(8, 8, null, null, ['top'], shape),
      ];
      for (const call of calls) assert.throws(call, { code: 'square-only' }, String(call));
    });
  });
}
