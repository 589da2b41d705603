import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, gradePuzzle, Position, probabilities } from './engine.js';
import { solve } from './solve.js';

const path = JSON.parse(readFileSync(new URL('../../www/game/path-puzzles.json', import.meta.url), 'utf8'));
const all = path.flatMap(({ id, puzzles }) =>
  puzzles.map((save) => {
    const { hints, puzzle } = solve(save);
    const patterns = hints.map(({ pattern }) => pattern).filter((pattern) => pattern !== 'single');
    return { id, save, hints, patterns, puzzle, grade: gradePuzzle(puzzle) };
  }),
);

const uses =
  (...wanted) =>
  ({ patterns }) =>
    patterns.some((pattern) => wanted.includes(pattern));
const usesOnly =
  (...allowed) =>
  ({ patterns }) =>
    patterns.every((pattern) => allowed.includes(pattern));
const usesOnlyPairs = usesOnly('1-1', '1-2', '1-2-1', '1-2-2-1', 'pair');

/** Whether some hint comes where, without the mine total, no cell is certainly safe. */
function needsTotal({ save, hints, puzzle }) {
  const game = Game.load(save);
  return hints.some(({ cell, pattern }) => {
    const uncounted = new Position(puzzle.width, puzzle.height, null, game.state().tiles).text();
    game.play({ action: 'reveal', cell });
    return pattern === 'mine-count' && !probabilities(uncounted).includes(0);
  });
}

const needsJoinedEdges = ({ puzzle }) => !gradePuzzle({ ...puzzle, shape: 'square' }).isSolvable;

const CHAPTERS = {
  pairs: ['square', [1], usesOnly('1-1', '1-2')],
  patterns: ['square', [1], uses('1-2-1', '1-2-2-1')],
  hex: ['hex', [1], usesOnlyPairs],
  ladders: ['square', [2], usesOnlyPairs],
  counting: ['square', [3], needsTotal],
  wrap: ['wrap', [3], needsJoinedEdges],
  chains: ['square', [3, 4], uses('chain')],
  knight: ['knight', [4]],
  'what-if': ['square', [4, 5], uses('contradiction')],
  summit: ['square', [5]],
};

test('the path has ten chapters of ten puzzles, which never change', () => {
  assert.deepEqual(
    path.map(({ id, puzzles }) => [id, puzzles.length]),
    Object.keys(CHAPTERS).map((id) => [id, 10]),
  );
  const saves = all.map(({ save }) => save).join();
  assert.equal(
    createHash('sha256').update(saves).digest('hex'),
    '49d1f66d94f33a17a81781d7f3614e95650a8feb4ac3cf4aacd763bb7aa8cc49',
  );
});

test('logic finishes each at its stored tier, on a small board, with short proofs and no free first move', () => {
  for (const { save, puzzle, grade, hints } of all) {
    assert.deepEqual([grade.isSolvable, grade.tier], [true, puzzle.tier], save);
    assert.ok(puzzle.width <= 8 && puzzle.height <= 10, save);
    assert.ok(
      hints.every(({ clues }) => clues.length <= 12),
      save,
    );
    assert.notEqual(hints[0].pattern, 'single', save);
  }
});

test('the path begins with one pair of numbers, and its rounds never fall', () => {
  const [{ patterns, hints, puzzle }] = all;
  assert.deepEqual([patterns.length, hints[0].clues.length], [1, 2]);
  assert.ok(puzzle.width * puzzle.height <= 16);
  const rounds = all.map(({ grade }) => [grade.deepRounds, grade.pairRounds + grade.deepRounds]);
  assert.deepEqual(
    rounds,
    rounds.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
  );
});

test('each puzzle has the shape, a tier and the idea of its chapter', () => {
  for (const entry of all) {
    const [shape, tiers, hasIdea = () => true] = CHAPTERS[entry.id];
    assert.ok(
      entry.puzzle.shape === shape && tiers.includes(entry.puzzle.tier) && hasIdea(entry),
      `${entry.id}: ${entry.save}`,
    );
  }
});

test('no two show the same numbers, so none is another turned or mirrored', () => {
  const shown = all.map(({ save, puzzle }) =>
    [puzzle.shape, puzzle.mineCells.length, Game.load(save).state().tiles.toSorted()].join(),
  );
  assert.equal(new Set(shown).size, 100);
});
