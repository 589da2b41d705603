import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seededRandom } from '../random.js';
import { deal, Game, Mouse, maxMines, memory } from './engine.js';

const BEGINNER = { width: 9, height: 9, mines: 10 };
const NO_WHOLE_NUMBERS = [Number.NaN, 0.5, Number.POSITIVE_INFINITY, '1', '', null, undefined, true, 1n, [1], {}];

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const tiles = (game) => [...game.state().tiles];

function assertRefused(code, call, what = String(call)) {
  const isCoded = (error) => error instanceof Error && error.code === code && error.message.length > 10;
  assert.throws(call, isCoded, `${what} should throw ${code}`);
}

// First, since wasm memory never shrinks.
test('a 1000×1000 game is dealt, played, saved and loaded within 64 MB', () => {
  for (const mines of [1, 200_000, 999_991]) {
    const game = new Game({ width: 1000, height: 1000, mines, seed: 'large' });
    assert.ok(game.reveal(500, 500).opened >= 9);
    const loaded = Game.load(game.save());
    assert.ok(loaded.position() === game.position());
    assert.equal(loaded.state().tiles[500_500], 0);
    assert.ok(game.summary().bbbv >= 1);
    assert.ok(game.undo());
    game.free();
    loaded.free();
  }
  assert.ok(memory.buffer.byteLength <= 64 * 2 ** 20, `${memory.buffer.byteLength} bytes`);
});

test('a game is played to a win', () => {
  const game = Game.fromMines(3, 2, [0]);
  const { width, height, minesLeft, status } = game.state();
  assert.deepEqual([width, height, minesLeft, status, tiles(game)], [3, 2, 1, 'ready', [9, 9, 9, 9, 9, 9]]);

  assert.deepEqual(game.reveal(1, 0, 1000), {
    kind: 'opened',
    reason: null,
    opened: 1,
    status: 'playing',
    ruling: null,
  });
  assert.deepEqual(game.chord(1, 0), {
    kind: 'nothing',
    reason: 'flags-mismatch',
    opened: 0,
    status: 'playing',
    ruling: null,
  });
  assert.equal(game.flag(2, 0).kind, 'flagged');
  assert.equal(game.unflag(2, 0).kind, 'unflagged');
  game.flag(0, 0);
  assert.equal(game.position(), '3x2x1\nF1H\nHHH\n');
  assert.deepEqual(game.chord(1, 0, 3000.9), { kind: 'opened', reason: null, opened: 4, status: 'won', ruling: null });
  assert.deepEqual(tiles(game), [10, 1, 0, 1, 1, 0]);
  assert.deepEqual(game.summary(), {
    ...{ timeMs: 2000, bbbv: 2, solvedBbbv: 2, openings: 1, islands: 1, left: 1, right: 3, double: 2 },
    ...{ flags: 1, rightFlags: 1, bbbvPerSecond: 1, efficiency: 2 / 6, spared: 0, slips: 0, noFlags: false },
  });
});

test('a loss shows the mines and the wrong flags, and can be undone', () => {
  const game = Game.fromMines(5, 1, Uint32Array.of(4, 0, 2));
  game.flag(0, 0);
  game.flag(1, 0);
  assert.equal(game.reveal(2, 0).kind, 'exploded');
  assert.deepEqual([game.state().status, tiles(game)], ['lost', [10, 14, 13, 9, 12]]);
  assert.equal(game.reveal(3, 0).reason, 'game-over');
  assert.deepEqual(tiles(game.rewound(1)), [10, 9, 9, 9, 9]);
  assert.ok(game.undo());
  assert.deepEqual(tiles(game), [10, 10, 9, 9, 9]);
});

test('every reason has its name', () => {
  const game = Game.fromMines(5, 1, [1, 3]);
  game.reveal(0, 0);
  game.flag(1, 0);
  const outcomes = [game.reveal(0, 0), game.reveal(1, 0), game.chord(2, 0), game.chord(0, 0), game.unflag(2, 0)];
  assert.deepEqual(
    [...outcomes, game.play({ action: 'reveal', cell: null })].map(({ reason }) => reason),
    ['already-open', 'flagged', 'not-open', 'nothing-to-open', 'not-flagged', 'off-board'],
  );
});

test('by default the seed is fresh, the first click opens an area, and both switches are off', () => {
  const game = new Game(BEGINNER);
  const { seed, deal: rule, winByFlags, questionMarks } = game.options();
  assert.deepEqual([rule, winByFlags, questionMarks], ['opening', false, false]);
  assert.notEqual(seed, new Game(BEGINNER).options().seed);
  game.reveal(4, 4);
  assert.equal(tiles(game)[40], 0);
});

test('the switches for question marks and winning by flags reach the rules', () => {
  const options = { ...BEGINNER, seed: 'switches', winByFlags: true, questionMarks: true };
  const game = new Game(options);
  assert.deepEqual([game.flag(4, 4).kind, game.flag(4, 4).kind, tiles(game)[40]], ['flagged', 'questioned', 11]);
  assert.equal(game.reveal(4, 4).status, 'playing');
  for (const cell of deal(options, 4, 4)) game.flag(cell % 9, Math.floor(cell / 9));
  assert.equal(game.state().status, 'won');
});

test('seeds give their golden boards, from deal and from a game saved before its first click', () => {
  const boards = JSON.parse(read('../fixtures/ordinary-boards.json'));
  assert.ok(boards.length > 0);
  for (const { x, y, mineCells, ...options } of boards) {
    assert.deepEqual(deal(options, x, y), Uint32Array.from(mineCells));
    const game = Game.load(new Game(options).save());
    game.reveal(x, y);
    game.reveal(mineCells[0] % options.width, Math.floor(mineCells[0] / options.width));
    assert.deepEqual(
      tiles(game).flatMap((tile, cell) => (tile >= 10 ? [cell] : [])),
      mineCells,
    );
  }
});

test('the mouse turns events into clicks', () => {
  const [game, mouse] = [Game.fromMines(3, 1, [2]), new Mouse()];
  assert.equal(mouse.handle('lc', 0, game), null);
  assert.deepEqual([...mouse.pressed(game)], [0]);
  const click = mouse.handle('lr', 1, game);
  assert.deepEqual(click, { action: 'reveal', cell: 1 });
  game.play(click);
  mouse.setLeftChords(true);
  mouse.handle('lc', 1, game);
  assert.deepEqual(mouse.handle('lr', 1, game), { action: 'chord', cell: 1 });
  assertRefused('bad-argument', () => mouse.handle('click', 0, game));
  assertRefused('off-board', () => mouse.handle('lc', 3, game));
});

test('a bad move throws a coded error and leaves the game as it was', () => {
  const game = new Game({ ...BEGINNER, seed: 'bad moves' });
  for (const stage of ['ready', 'playing']) {
    assert.equal(game.state().status, stage);
    const before = game.save();
    for (const move of ['reveal', 'flag', 'unflag', 'chord']) {
      const refuse = (code, ...args) => assertRefused(code, () => game[move](...args), `${move}(${args})`);
      for (const value of NO_WHOLE_NUMBERS) {
        refuse('bad-argument', value, 0);
        refuse('bad-argument', 0, value);
      }
      // The last ones would be on the board if they were narrowed to 8 or 32 bits.
      for (const value of [-1, 9, 1e300, 260, 2 ** 32, 2 ** 32 + 4]) {
        refuse('off-board', value, 0);
        refuse('off-board', 0, value);
      }
      for (const ms of [Number.NaN, -1, Number.POSITIVE_INFINITY, '5']) refuse('bad-argument', 0, 0, ms);
    }
    assertRefused('bad-argument', () => game.play(null));
    assertRefused('bad-argument', () => game.play({ action: 'dig', cell: 0 }));
    assertRefused('off-board', () => game.play({ action: 'reveal', cell: 81 }));
    assertRefused('wrong-layout', () => game.accept({ mineCells: [0], certificate: null }));
    assertRefused('bad-argument', () => game.rewound(99));
    assert.equal(game.save(), before);
    game.reveal(4, 4);
  }
});

test('bad options, layouts and saves throw coded errors', () => {
  const refuse = (code, change) =>
    assertRefused(code, () => new Game({ ...BEGINNER, ...change }), Object.keys(change)[0]);
  for (const value of NO_WHOLE_NUMBERS) {
    for (const name of ['width', 'height', 'mines']) refuse('bad-argument', { [name]: value });
    assertRefused('bad-argument', () => Game.fromMines(3, 3, [value]));
  }
  for (const width of [0, -9, 1001, 2 ** 32 + 9]) refuse('bad-size', { width });
  for (const mines of [-1, 73, 2 ** 32 + 10]) refuse('too-many-mines', { mines });
  for (const change of [{ deal: 'lucky' }, { seed: 7 }, { winByFlags: 1 }, { questionMarks: 'yes' }]) {
    refuse('bad-argument', change);
  }
  assert.throws(() => new Game({ ...BEGINNER, mines: 81, deal: 'safe' }), { details: { max: 80 }, message: /0 to 80/ });
  assert.deepEqual([maxMines(9, 9), maxMines(9, 9, 'safe')], [72, 80]);

  assertRefused('bad-argument', () => new Game());
  assertRefused('bad-argument', () => Game.fromMines(3, 3, '12'));
  assertRefused('off-board', () => Game.fromMines(3, 3, [9]));
  assertRefused('repeated-mine', () => Game.fromMines(3, 3, [4, 4]));
  assertRefused('too-many-mines', () => Game.fromMines(3, 3, { length: 1e9 }));

  const saved = new Game(BEGINNER).save();
  for (const text of ['', '{}', saved.slice(0, -1), `${saved}A`]) assertRefused('damaged-save', () => Game.load(text));
  assertRefused('newer-save', () => Game.load(`4${saved.slice(1)}`));
  assertRefused('bad-argument', () => Game.load(null));
});

test('each name of an option or an action stands for its number in a save', () => {
  const bytesOf = (game) => [...Buffer.from(game.save().slice('1.'.length), 'base64url')];
  const start = (options) => new Game({ width: 4, height: 1, mines: 1, seed: '', ...options });
  for (const [deal, code] of Object.entries({ random: 0, safe: 1, opening: 2, 'no-guess': 3 })) {
    assert.deepEqual([bytesOf(start({ deal }))[3], start({ deal }).options().deal], [code, deal]);
  }
  for (const [grade, gradeCode] of Object.entries({ easy: 0, medium: 1, hard: 2 })) {
    for (const [method, methodCode] of Object.entries({ uniform: 0, repair: 1 })) {
      const game = start({ grade });
      game.accept({ mineCells: [3], certificate: { method, grade } });
      assert.deepEqual(bytesOf(game).slice(4, 10), [1 + gradeCode, 0, 0, 2, methodCode, gradeCode]);
      assert.deepEqual([game.options().grade, game.state().certificate], [grade, { method, grade }]);
    }
  }
  const actions = { reveal: 0, flag: 1, unflag: 2, chord: 3, 'switch-question-marks': 4 };
  for (const [action, code] of Object.entries(actions)) {
    const game = start();
    game.play({ action, cell: null });
    assert.equal(bytesOf(game)[8], code);
  }
});

test('results are copies', () => {
  const options = { ...BEGINNER, seed: 'copies' };
  const game = new Game(options);
  for (const array of [game.state().tiles, game.neighbours(0), deal(options, 0, 0)]) {
    assert.notEqual(array.buffer, memory.buffer);
    const before = [...array];
    memory.grow(1);
    assert.deepEqual([...array], before);
    array.fill(0);
  }
  assert.deepEqual(new Set(tiles(game)), new Set([9]));
});

test('the types have no any', () => {
  const types = read('../../pkg/minesweeper.d.ts').replace(/\/\*[\s\S]*?\*\//g, '');
  assert.match(types, /reveal\(x: number, y: number, ms\?: number( \| null)?\): Outcome;/);
  assert.deepEqual(types.match(/.*\bany\b.*/g), null);
});

test('a save that is brought up to date is the save, under any rules', () => {
  const { below, pick } = seededRandom(5);
  for (let round = 0; round < 60; round++) {
    const game = new Game({
      width: 9,
      height: 9,
      mines: 12,
      seed: String(round),
      fairness: pick(['off', 'forgiving']),
    });
    for (let [save, moves, ms] = [game.save(), 0, 0]; ms < 40_000; ms += below(2000)) {
      game.play({ action: pick(['reveal', 'flag', 'flag', 'chord']), cell: below(81) }, ms);
      if (below(12) === 0) game.autopilot(ms);
      if (below(3) === 0) continue;
      [save, moves] = [game.saveAfter(pick([save, save, ` ${save}`, `${save}\n`]), moves), game.state().moves];
      assert.equal(save, game.save());
    }
  }
});
