/** Holds every position and claim of the course to the solver, or to trying all layouts. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languages, wordsOf } from '../../scripts/lib/words.js';
import { COURSE, lessonNamed } from '../../www/places/learn/course.js';
import { markedCells, readDrawing } from '../../www/places/learn/notation.js';
import { bestMove, Game, hint, objection, PATTERNS, probabilities } from './engine.js';

const WORDS = Object.fromEntries(languages().map((tag) => [tag, wordsOf(tag)]));
/** These have digits where English has words. */
const PREFER_DIGITS = ['ja'];
const SPELT_OUT = ['zero', 'one|a', 'two|both|second|pair', 'three|third', 'four'].map(
  (words) => new RegExp(`\\b(${words})\\b`, 'i'),
);

function setUp({ board }) {
  const drawn = readDrawing(board);
  const game = Game.fromPuzzle(drawn);
  for (const cell of drawn.flags) game.play({ action: 'flag', cell });
  const { tiles } = game.state();
  const around = (cell, wanted) => [...game.neighbours(cell)].filter((near) => tiles[near] === wanted);
  const covered = [...tiles.keys()].filter((cell) => tiles[cell] === 9);
  return { ...drawn, game, tiles, around, covered, odds: probabilities(game.position()) };
}

/** Every set of mines among `cells` that gives each of `numbers` what it needs beside its flags. */
function layouts({ tiles, around }, cells, numbers, total) {
  const needs = numbers.map((cell) => ({ cells: around(cell, 9), mines: tiles[cell] - around(cell, 10).length }));
  if (total !== undefined) needs.push({ cells, mines: total });
  const isPossible = (mines, undecided) =>
    needs.every((need) => {
      const has = mines.filter((cell) => need.cells.includes(cell)).length;
      return has <= need.mines && has + undecided.filter((cell) => need.cells.includes(cell)).length >= need.mines;
    });
  const extend = (mines, undecided) => {
    if (!isPossible(mines, undecided)) return [];
    const [cell, ...rest] = undecided;
    return cell === undefined ? [mines] : [...extend(mines, rest), ...extend([...mines, cell], rest)];
  };
  return extend([], cells);
}

function checkMarks({ tiles, odds }, marks) {
  const all = (names) => names.flatMap((name) => marks[name] ?? []);
  for (const cell of all(['mine', 'known-mine'])) assert.equal(odds[cell], 1, `${cell} is no certain mine`);
  for (const cell of all(['safe'])) assert.equal(odds[cell], 0, `${cell} is not certainly safe`);
  for (const cell of all(['clue', 'broken'])) assert.ok(tiles[cell] > 0 && tiles[cell] < 9, `${cell} is no number`);
  for (const cell of all(['subject', 'supposed', 'supposed-safe'])) assert.equal(tiles[cell], 9);
}

function checkClaims(board, { subject = [], clue = [] }, { exactly, atMost, needs, minesLeft, risk, pattern }) {
  const { game, tiles, around, odds, opened, covered } = board;
  if ((exactly ?? atMost) !== undefined) {
    const all = layouts(board, covered, opened, game.state().minesLeft);
    const counts = [...new Set(all.map((mines) => mines.filter((cell) => subject.includes(cell)).length))];
    assert.equal(Math.max(...counts), exactly ?? atMost);
    assert.ok(atMost !== undefined || counts.length === 1, `they may hold ${counts}`);
  }
  if (needs)
    assert.deepEqual(
      clue.map((cell) => tiles[cell] - around(cell, 10).length),
      needs,
    );
  if (minesLeft !== undefined) assert.equal(game.state().minesLeft, minesLeft);
  if (risk) assert.ok(subject.every((cell) => Math.abs(odds[cell] - risk) < 1e-9));
  if (pattern) assert.equal(hint(game.position()).pattern, pattern);
}

/** What a step supposes follows from its number and from what the steps before it supposed. */
function checkSupposing(board, marks, earlier) {
  const [mines = [], safe = []] = [marks['supposed-before'], marks['supposed-safe-before']];
  assert.ok(mines.every((cell) => earlier.mines.includes(cell)) && safe.every((cell) => earlier.safe.includes(cell)));
  for (const number of [...(marks.clue ?? []), ...(marks.broken ?? [])]) {
    const cells = board.around(number, 9);
    const agrees = (layout) => cells.every((cell) => !(layout.includes(cell) ? safe : mines).includes(cell));
    const left = layouts(board, cells, [number]).filter(agrees);
    assert.equal(left.length === 0, Boolean(marks.broken));
    for (const layout of left) {
      assert.ok((marks.supposed ?? []).every((cell) => layout.includes(cell)));
      assert.ok((marks['supposed-safe'] ?? []).every((cell) => !layout.includes(cell)));
    }
  }
  earlier.mines.push(...(marks.supposed ?? []));
  earlier.safe.push(...(marks['supposed-safe'] ?? []));
}

const GOALS = {
  open(board, { clue, subject, supposed = [], 'known-mine': known = [] }) {
    if (subject) assert.equal(subject.filter((cell) => board.odds[cell] === 0).length, 1);
    assert.ok(board.odds.includes(0), 'no cell is safe');
    assert.ok(
      board.game.state().minesLeft === 0 || board.covered.some((cell) => board.odds[cell] > 0),
      'no answer is wrong',
    );
    assert.ok(supposed.every((cell) => board.odds[cell] === 0));
    if (!clue) return;
    const cells = [...new Set(clue.flatMap((cell) => board.around(cell, 9)))];
    const all = layouts(board, cells, clue).filter((mines) => known.every((cell) => mines.includes(cell)));
    assert.ok(
      cells.some((cell) => all.every((mines) => !mines.includes(cell))),
      'the framed numbers prove nothing',
    );
  },
  flag({ covered, odds }, _, { minesLeft }) {
    assert.equal(covered.filter((cell) => odds[cell] === 1).length, minesLeft ?? 1);
  },
  chord({ game }, { clue: [cell] }) {
    assert.equal(objection(game.save(), { action: 'chord', cell }), null);
    assert.ok(game.play({ action: 'chord', cell }).opened > 1);
  },
  clear({ game }) {
    while (game.autopilot().length > 0);
    assert.equal(game.state().status, 'won');
  },
  guess({ game, covered, odds }) {
    const { safestRisk, risk } = bestMove(game.position());
    const right = covered.filter((cell) => odds[cell] < safestRisk + 1e-9);
    assert.ok(safestRisk > 0 && risk < safestRisk + 1e-9 && right.length < 0.6 * covered.length);
    assert.ok(
      covered.every((cell) => right.includes(cell) || odds[cell] > safestRisk + 0.05),
      'a close call',
    );
  },
};

/** A figure in the words, in any language, is one that the board or the claims bear out. */
function checkFigures({ tiles }, marks, { say, claims = {} }) {
  const lit = [...(marks.clue ?? []), ...(marks.broken ?? [])];
  const known = [
    ...(lit.length > 0 ? lit.map((cell) => tiles[cell]) : tiles.filter((tile) => tile < 9)),
    ...[marks.subject?.length, marks.mine?.length, ...Object.values(claims).flat()],
    // The other number of a pair stays in the words when only one is lit.
    ...(marks.subject ? lit.flatMap((cell) => [tiles[cell - 1], tiles[cell + 1]]) : []),
  ];
  const speltOut = SPELT_OUT.flatMap((word, figure) => (word.test(WORDS.en[say]) ? figure : []));
  for (const [tag, words] of Object.entries(WORDS)) {
    const allowed = PREFER_DIGITS.includes(tag) ? [...known, ...speltOut] : known;
    for (const figure of words[say].match(/\d+/g) ?? []) assert.ok(allowed.includes(Number(figure)), words[say]);
  }
}

function checkStep(step, supposed = { mines: [], safe: [] }) {
  const [board, marks] = [setUp(step), markedCells(step)];
  const symbols = [...board.tiles].map((tile) => '012345678.F'[tile]).join('');
  assert.equal(symbols, step.board.replaceAll(' ', '').replaceAll('*', '.'), 'its numbers do not fit its mines');
  assert.ok(
    board.flags.every((cell) => board.odds[cell] === 1),
    'a flag cannot be proved',
  );
  checkMarks(board, marks);
  checkClaims(board, marks, step.claims ?? {});
  if (!step.goal && Object.keys(marks).some((mark) => mark.startsWith('supposed')))
    checkSupposing(board, marks, supposed);
  checkFigures(board, marks, step);
  GOALS[step.goal]?.(board, marks, step.claims ?? {});
}

for (const { id, steps } of COURSE) {
  test(`the lesson "${id}" says only what is true, and each of its tasks can be done`, () => {
    const supposed = { mines: [], safe: [] };
    for (const step of steps) {
      try {
        checkStep(step, supposed);
      } catch (cause) {
        throw new Error(`${step.say} on ${step.board}: ${cause.message}`, { cause });
      }
    }
    assert.ok(steps.filter(({ goal }) => goal).length >= 3);
  });
}

test('there are twelve lessons, and one for every pattern', () => {
  assert.equal(new Set(COURSE.map(({ id }) => id)).size, 12);
  assert.deepEqual(
    PATTERNS.filter((pattern) => !lessonNamed(pattern)),
    [],
  );
});

test('the check refuses a wrong number, mark, count, pattern, supposition and figure', () => {
  const sound = { board: '.*..* *..*. 11111 00000', say: 'lesson.1-1.edge' };
  checkStep(sound);
  for (const spoilt of [
    { board: '.*..* *..*. 12111 00000' },
    { marks: { safe: 'b2' } },
    { marks: { subject: 'a2 c2' }, claims: { exactly: 1 } },
    { claims: { pattern: '1-2' } },
    { marks: { clue: 'a3', supposed: 'a2' } },
    { marks: { clue: 'a3' }, goal: 'open' },
    { say: 'lesson.pair.mines' },
  ])
    assert.throws(() => checkStep({ ...sound, ...spoilt }), assert.AssertionError, JSON.stringify(spoilt));
});
