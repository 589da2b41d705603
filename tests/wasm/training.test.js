import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cutDown, drill, Game, hint, objection, PATTERNS, probabilities, skills, study, turned } from './engine.js';

const safeCellsOf = (position) =>
  [...probabilities(position).entries()].flatMap(([cell, risk]) => (risk === 0 ? cell : []));

test('a drill needs its pattern, lists its safe cells, and is the one that native code makes', () => {
  const native = JSON.parse(readFileSync(new URL('../fixtures/drills.json', import.meta.url), 'utf8'));
  for (const pattern of PATTERNS) {
    const { position, safeCells, save } = drill({ pattern, seed: 'same' });
    assert.deepEqual([hint(position).pattern, [...safeCells]], [pattern, safeCellsOf(position)]);
    assert.deepEqual([Game.load(save).position(), native[pattern]], [position, position]);
  }
  assert.notEqual(drill({ pattern: '1-1' }).position, drill({ pattern: '1-1' }).position);
});

test('a lost game is studied, and its moment can be judged, cut down and turned', () => {
  const game = Game.fromMines(4, 2, [0]);
  game.reveal(1, 0, 0);
  game.reveal(0, 0, 900);
  const {
    moments: [{ save, ...moment }],
    tallies,
  } = study(game.save());
  assert.deepEqual(moment, {
    at: 1,
    lapse: 'needless-guess',
    played: 0,
    thinkMs: 900,
    answer: 3,
    pattern: 'mine-count',
  });
  assert.deepEqual(tallies, [{ pattern: 'mine-count', seen: 0, missed: 1, logMs: 0, logMsSquared: 0 }]);
  assert.deepEqual(objection(save, { action: 'reveal', cell: 2 }), {
    cell: 2,
    risk: 0.2,
    mineCells: Uint32Array.of(2),
  });
  assert.equal(objection(save, { action: 'reveal', cell: 3 }), null);
  assert.equal(Game.load(turned(cutDown(save, 3), 1)).position(), '4x2x1\nHH1H\nHHHH\n');
  const { games, advice, pattern, patterns } = skills([tallies]);
  assert.deepEqual(
    [games, advice, pattern, patterns.map((skill) => skill.pattern)],
    [1, 'too-few-games', null, PATTERNS],
  );
});

test('bad arguments are named', () => {
  const { save } = drill({ pattern: 'single' });
  const undealt = new Game({ width: 9, height: 9, mines: 10 }).save();
  const tally = { pattern: '1-1', seen: 1, missed: 0, logMs: 7, logMsSquared: 49 };
  for (const [call, message] of [
    [() => drill({ pattern: '2-2' }), /pattern must be one of: single, 1-1/],
    [() => drill(), /pattern must be/],
    [() => drill({ pattern: 'pair', seed: 7 }), /seed must be/],
    [() => turned(save, 8), /way must be from 0 to 7/],
    [() => turned(undealt, 1), /saved must be/],
    [() => cutDown(undealt, 1), /saved must be/],
    [() => skills('none'), /games must be/],
    [() => skills([[{ ...tally, logMs: Number.NaN }]]), /logMs must be/],
  ])
    assert.throws(call, { code: 'bad-argument', message });
  assert.throws(() => study('junk'), { code: 'damaged-save' });
});
