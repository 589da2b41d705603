import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cellsToOpen, findLink, Game, gradePuzzle, hint, Position, puzzle, puzzleOf, review } from './engine.js';

const reveal = (cell) => ({ action: 'reveal', cell });
const CORNER = { width: 4, height: 2, mineCells: [0, 3], opened: [4, 5] };

test('a seed gives the puzzle that it gives natively, and hints solve that cleanly', () => {
  const pinned = JSON.parse(readFileSync(new URL('../fixtures/puzzles.json', import.meta.url), 'utf8'));
  for (const [at, { seed, save }] of pinned.entries()) {
    const made = puzzle({ tier: at + 1, seed });
    assert.ok(made.mineCells instanceof Uint32Array && made.opened instanceof Uint32Array);
    const game = Game.fromPuzzle(made);
    assert.equal(game.save(), save);
    while (game.state().status === 'playing')
      assert.equal(game.play(reveal(hint(game.position()).cell)).kind, 'opened');
    assert.deepEqual([game.state().status, game.state().puzzle], ['won', { tier: at + 1, slips: 0 }]);
  }
});

test('a puzzle of another shape is the one that it is natively, and says its shape', () => {
  const pinned = JSON.parse(readFileSync(new URL('../fixtures/puzzle-shapes.json', import.meta.url), 'utf8'));
  for (const shape of ['hex', 'wrap', 'knight']) {
    const made = puzzle({ tier: 3, seed: 'pinned', shape });
    assert.deepEqual([made.shape, Game.fromPuzzle(made).save()], [shape, pinned[shape]]);
  }
  assert.equal(puzzle({ tier: 1 }).shape, 'square');
  assert.throws(() => puzzle({ tier: 1, shape: 'round' }), { code: 'bad-argument' });
});

test('without a seed each puzzle is another', () => {
  assert.notDeepEqual(puzzle({ tier: 2 }), puzzle({ tier: 2 }));
});

test('a slip is the same on a mine as on a safe cell, is counted, and outlasts a save', () => {
  const game = Game.fromPuzzle(CORNER);
  const slip = { kind: 'nothing', reason: 'unproven', opened: 0, status: 'playing', ruling: null };
  assert.deepEqual([game.reveal(0, 0), game.reveal(1, 0)], [slip, slip]);
  assert.equal(game.reveal(2, 0).kind, 'opened');
  assert.equal(Game.load(game.save()).summary().slips, 2);
  assert.deepEqual(
    review(game.save()).moves.map(({ ruling }) => ruling),
    ['unproven', 'unproven', null],
  );
});

test('what is no puzzle, or no tier, is refused by name', () => {
  const takers = [Game.fromPuzzle, gradePuzzle, cellsToOpen];
  for (const options of [undefined, {}, { tier: 0 }, { tier: 6 }, { tier: 1.5 }, { tier: '1' }, { tier: 1, seed: 7 }])
    assert.throws(() => puzzle(options), { code: 'bad-argument' });
  for (const [change, code] of [
    [{ opened: [0] }, 'opened-mine'],
    [{ opened: [8] }, 'off-board'],
    [{ opened: undefined }, 'bad-argument'],
    [{ mineCells: [0, 0] }, 'repeated-mine'],
    [{ width: 0 }, 'bad-size'],
    [{ tier: 9 }, 'bad-argument'],
    [{ mineCells: [0, 1, 2, 3, 4, 5, 6, 7], opened: [] }, 'too-many-mines'],
  ])
    for (const take of takers) assert.throws(() => take({ ...CORNER, ...change }), { code });
  for (const take of takers) assert.throws(() => take(null), { code: 'bad-argument' });
});

test('a puzzle of any shape is graded as the tier that it was made for, and needs no more cells', () => {
  for (const shape of ['square', 'hex', 'wrap', 'knight']) {
    const made = puzzle({ tier: 3, seed: 'pinned', shape });
    const { isSolvable, tier, stuckAt } = gradePuzzle({ ...made, tier: 1 });
    assert.deepEqual([isSolvable, tier, stuckAt, cellsToOpen(made)], [true, 3, null, new Uint32Array()]);
  }
});

test('a 50/50 is stuck at the position of its game, until its safe cell is opened', () => {
  const stuck = { width: 2, height: 2, mineCells: [0], opened: [2, 3] };
  const stuckAt = Game.fromPuzzle(stuck).position();
  assert.deepEqual(gradePuzzle(stuck), { isSolvable: false, tier: null, stuckAt, pairRounds: 0, deepRounds: 0 });
  assert.deepEqual(cellsToOpen(stuck), Uint32Array.of(1));
});

test('a board that is too complex to count is not called stuck', () => {
  const cells = [...Array(61 * 61).keys()];
  const isOpen = (cell) => cell % 2 === 0 && Math.floor(cell / 61) % 2 === 0;
  const mineCells = cells.filter((cell) => !isOpen(cell) && (cell * cell) % 1009 < 480);
  const lattice = { width: 61, height: 61, mineCells, opened: cells.filter(isOpen) };
  for (const take of [gradePuzzle, cellsToOpen]) assert.throws(() => take(lattice), { code: 'too-complex' });
});

test('pencil marks are checked against the numbers, and change nothing', () => {
  const game = Game.fromPuzzle(CORNER);
  const before = game.save();
  const { met, broken } = game.checkPencil([0, 2], []);
  assert.deepEqual([[...met], [...broken], game.save()], [[4], [5], before]);
  assert.throws(() => game.checkPencil([8], []), { code: 'off-board' });
});

test('a link to a day’s puzzle is found in a message', () => {
  const found = findLink(new TextEncoder().encode('Look (https://example.org/#daily-puzzle%3D2027-03-02).'));
  assert.equal(found, '#daily-puzzle=2027-03-02');
});

test('a save gives its puzzle back, and a position its text', () => {
  const made = puzzle({ tier: 1, shape: 'hex', seed: 'back' });
  const game = Game.fromPuzzle(made);
  game.play({ action: 'reveal', cell: hint(game.position()).cell });
  assert.deepEqual(puzzleOf(game.save()), made);
  assert.equal('tier' in puzzleOf(Game.fromPuzzle({ ...made, tier: undefined }).save()), false);
  assert.throws(() => puzzleOf(Game.fromMines(2, 2, [0]).save()), { code: 'bad-argument' });
  assert.equal(Position.parse(game.position()).text(), game.position());
  assert.throws(() => Position.parse('junk'), { code: 'bad-header' });
});
