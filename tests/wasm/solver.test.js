import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bestMove, deal, dealBoard, Game, memory, probabilities, sharedPath } from './engine.js';

const BEGINNER = { width: 9, height: 9, mines: 10, seed: 'any' };
const IMPOSSIBLE = { width: 4, height: 2, mines: 1, deal: 'no-guess', seed: 'any' };

test('seeds give the pinned no-guess boards', () => {
  const pinned = ['no-guess-boards', 'no-guess-shapes'].flatMap((name) =>
    JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8')),
  );
  for (const { x, y, gives, ...options } of pinned) {
    const { mineCells, certificate } = dealBoard({ ...options, deal: 'no-guess', seed: 'pinned' }, x, y);
    const checksum = mineCells.reduce((sum, cell) => (Math.imul(sum, 31) + cell) >>> 0, 0);
    assert.equal(`${certificate.method} ${certificate.grade} ${checksum}`, gives);
  }
});

test('deal and dealBoard give the mines that a game gets', () => {
  for (const kind of ['random', 'safe', 'opening', 'no-guess']) {
    const options = { ...BEGINNER, deal: kind };
    const mines = deal(options, 2, 7);
    const { mineCells, certificate } = dealBoard(options, 2, 7);
    assert.deepEqual(mineCells, mines);
    assert.equal(certificate !== null, kind === 'no-guess');
    const game = new Game(options);
    game.reveal(2, 7);
    for (let cell = 0; cell < 81; cell++) if (!mines.includes(cell)) game.reveal(cell % 9, Math.floor(cell / 9));
    assert.equal(game.state().status, mines.includes(7 * 9 + 2) ? 'lost' : 'won');
  }
});

test('a hopeless deal reports progress and then says so', () => {
  const fractions = [];
  assert.throws(() => dealBoard(IMPOSSIBLE, 0, 0, (fraction) => fractions.push(fraction)), { code: 'no-board-found' });
  assert.deepEqual([fractions[0].toFixed(2), fractions.length], ['0.05', 19]);
  assert.throws(() => dealBoard(IMPOSSIBLE, 0, 0, () => assert.fail('from the listener')), /from the listener/);
});

test('arguments are checked', () => {
  assert.throws(() => deal(BEGINNER, 9, 0), { code: 'off-board' });
  assert.throws(() => deal(BEGINNER, Number.NaN, 0), { code: 'bad-argument' });
  assert.throws(() => dealBoard(BEGINNER, 0, 0, 'soon'), { code: 'bad-argument' });
  for (const solve of [probabilities, bestMove]) {
    assert.throws(() => solve(7), { code: 'bad-argument' });
    assert.throws(() => solve('nonsense'), { code: 'bad-header' });
    assert.throws(() => solve('3x1x1\nHH2\n'), { code: 'contradiction', details: { x: 2, y: 0 } });
  }
  assert.throws(() => bestMove('2x1x1\n1H\n'), { code: 'nothing-to-open' });
});

test('probabilities are exact, and NaN where opened', () => {
  assert.deepEqual(probabilities('4x1x1\nF1HH\n'), Float64Array.of(0.5, Number.NaN, 0.5, 0));
});

test('probabilities read text that is nearly clean as any other reader does', () => {
  const odds = probabilities('4x1x1\nF1HH\n');
  for (const text of ['4x1x1\nf1?h\n', '4x1x1\r\nF1HH', '4×1×1\nF1HH\n', '4x1x1\nF1⬜⬜\n']) {
    assert.deepEqual(probabilities(text), odds, text);
  }
  for (const text of ['4x1x1\nF9HH\n', '4x1x1\nF1HHH', '4x1x5\nF1HH\n', '4x1x1\nF1Hé\n', '', 4]) {
    const isRefusedAlike = ({ code, message }) => {
      assert.throws(() => bestMove(text), { code, message });
      return true;
    };
    assert.throws(() => probabilities(text), isRefusedAlike, String(text));
  }
});

test('bestMove gives the cell, its risk and the reason', () => {
  assert.deepEqual(bestMove('4x1x1\nH1HH\n'), { cell: 3, risk: 0, safestRisk: 0, reason: 'safe', winChance: null });
  const even = { cell: 2, risk: 0.5, safestRisk: 0.5, reason: 'fifty-fifty', winChance: 0.5 };
  assert.deepEqual(bestMove('2x2x1\n11\nHH\n'), even);
});

test('the reference positions are answered within 256 MB', { skip: !sharedPath('positions.jsonl') }, () => {
  for (const line of readFileSync(sharedPath('positions.jsonl'), 'utf8').trim().split('\n')) {
    const { name, position, probabilities: expected = [] } = JSON.parse(line);
    const found = probabilities(position);
    const agrees = (chance, cell) =>
      chance === null ? Number.isNaN(found[cell]) : Math.abs(found[cell] - chance) < 1e-9;
    assert.ok(expected.every(agrees), name);
  }
  assert.ok(memory.buffer.byteLength < 256 * 2 ** 20);
});
