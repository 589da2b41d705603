import assert from 'node:assert/strict';
import { test } from 'node:test';
import { proofSentences } from '../../www/coach/proof-words.js';
import { bestMove, deal, explain, Game, hint, lossVerdict, probabilities, review } from './engine.js';

/** A position from rows parted by spaces. */
function position(mines, drawing) {
  const rows = drawing.split(' ');
  return `${rows[0].length}x${rows.length}x${mines}\n${rows.join('\n')}\n`;
}

/** Shows the key and the numbers of each sentence, whatever its wording. */
function keys(key, params = {}) {
  for (const value of Object.values(params)) assert.ok(typeof value === 'string' || value >= 0, `${key}: ${value}`);
  return key.replace('proof.', '') + ('n' in params ? ` ${params.n}` : '');
}

function outline(text, advice = hint(text)) {
  return proofSentences(advice, keys).map((sentence) => sentence.text);
}

/** A game on one row, with a second between moves. */
function played(width, mines, clicks) {
  const game = Game.fromMines(width, 1, mines);
  for (const [at, [action, cell]] of clicks.entries()) game.play({ action, cell }, 5000 + 1000 * at);
  return game.save();
}

test('a hint is plain data that names its clues', () => {
  const advice = hint(position(2, 'HHHH 11HF'));
  assert.deepEqual(structuredClone(advice), advice);
  const { kind, cell, pattern, usesMineCount, guess, clues, safeCells, wrongFlags, steps } = advice;
  assert.deepEqual([kind, cell, pattern, usesMineCount, guess], ['safe', 2, '1-1', false, null]);
  assert.deepEqual([[...clues], [...safeCells], [...wrongFlags]], [[4, 5], [2, 6], []]);
  assert.deepEqual(steps[0].tally.parts, [{ clue: 4, mines: 1, cells: Uint32Array.of(0, 1) }]);
  assert.equal(hint(position(3, 'HHHHHHHHH 11HHHHH11'), 8).cell, 6);
});

test('a guess is the best move, and has no sentences', () => {
  const text = position(2, 'H1HHHHH');
  const advice = hint(text);
  assert.deepEqual([advice.kind, advice.pattern, advice.guess], ['guess', null, bestMove(text)]);
  assert.deepEqual(outline(text), []);
});

test('any covered cell is explained', () => {
  const kinds = [1, 3, 4].map((cell) => explain(position(2, '1H1HHH'), cell)).map(({ kind, risk }) => [kind, risk]);
  assert.deepEqual(kinds, [
    ['mine', 1],
    ['safe', 0],
    ['guess', 0.5],
  ]);
});

test('bad input is refused with a code', () => {
  const text = position(2, '1H1HHH');
  assert.throws(() => hint(position(1, '2H')), { code: 'contradiction' });
  assert.throws(() => hint(position(1, '1H')), { code: 'nothing-to-open' });
  assert.throws(() => hint(text, 6), { code: 'off-board' });
  assert.throws(() => explain(text, -1), { code: 'off-board' });
  assert.throws(() => review('nonsense'), { code: 'damaged-save' });
  const unfinished = played(3, [0], [['reveal', 1]]);
  const calls = [() => hint(7), () => hint(text, Number.NaN), () => explain(text), () => explain(text, 0)];
  for (const call of [...calls, () => review(unfinished, 7), () => lossVerdict(unfinished)]) {
    assert.throws(call, { code: 'bad-argument' });
  }
});

test('sentences follow the argument, and are short where flags are right', () => {
  assert.deepEqual(outline(position(2, '1H1HHH')), ['full 1', 'done 0']);
  assert.deepEqual(outline(position(2, '1F1FHH')), ['flagsRight 1', 'done 0', 'wrongFlags 1']);
  assert.deepEqual(outline(position(2, 'HHHH 11HH')), ['among 1', 'restSafe 1']);
  assert.deepEqual(outline(position(2, 'HHHH H121')), ['atLeast 1', 'restSafe 1']);
  assert.deepEqual(outline(position(4, 'H2H2H2HHH')), ['full 2', 'full 2', 'totalDone 0']);
  const text = position(2, 'HHHH H121');
  assert.deepEqual(outline(text, explain(text, 3)), ['atMost 1', 'restMines 1']);
});

test('a sentence is a key, its values and its cells', () => {
  const cells = Uint32Array.of.bind(Uint32Array);
  const needs = { key: 'needs', values: { n: 1, subject: { key: 'otherNumber', values: { number: 1 } } } };
  assert.deepEqual(hint(position(2, 'HHHH 11HH')).sentences[1], {
    ...{ key: 'restSafe', values: { needs, n: 1, rest: 2, most: 3, count: 2 }, depth: 0 },
    ...{ clues: cells(5), cells: cells(0, 1), mines: cells(), safe: cells(2, 6), supposed: cells() },
  });
});

test('the sentences of whole games light the right cells and end on the one that is proven', () => {
  const patterns = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const options = { width: 9, height: 9, mines: 22, seed: String(seed) };
    const [game, mines] = [new Game(options), new Set(deal(options, 4, 4))];
    game.reveal(4, 4);
    while (game.state().status === 'playing') {
      const [text, { tiles }] = [game.position(), game.state()];
      const odds = probabilities(text);
      const certain = [...odds.keys()].filter((cell) => odds[cell] === 0 || odds[cell] === 1);
      for (const cell of certain.filter((cell) => tiles[cell] === 9)) {
        const advice = explain(text, cell);
        const sentences = proofSentences(advice, keys);
        patterns.add(advice.pattern);
        for (const sentence of sentences) {
          assert.ok(sentence.clues.every((clue) => advice.clues.includes(clue)));
          assert.equal(sentence.supposed.length, sentence.depth);
          if (sentence.depth > 0) continue;
          assert.ok(
            sentence.mines.every((mine) => odds[mine] === 1) && sentence.safe.every((safe) => odds[safe] === 0),
          );
        }
        assert.ok(
          sentences.slice(-2).some((last) => last[odds[cell] ? 'mines' : 'safe'].includes(cell)),
          text + cell,
        );
      }
      for (const cell of certain) {
        if (odds[cell] === 0) game.play({ action: 'reveal', cell });
        else if (seed % 2 === 0 && tiles[cell] === 9) game.play({ action: 'flag', cell });
      }
      if (!odds.includes(0))
        game.play({ action: 'reveal', cell: tiles.findIndex((tile, at) => tile === 9 && !mines.has(at)) });
    }
  }
  assert.ok(patterns.size >= 9, [...patterns].join());
});

test('a review judges each move, and reports its progress', () => {
  const saved = played(
    4,
    [0],
    [
      ['reveal', 1],
      ['reveal', 1],
      ['flag', 3],
      ['reveal', 0],
    ],
  );
  const heard = [];
  const { moves, summary } = review(saved, (done) => heard.push(done));
  assert.deepEqual(heard, [0.25, 0.5, 0.75, 1]);
  assert.deepEqual(
    moves.map((move) => [move.index, move.action, move.verdict, move.thinkMs, move.risk, move.better]),
    [
      [0, 'reveal', 'first', 0, null, null],
      [2, 'flag', 'mistake', 2000, null, null],
      [3, 'reveal', 'needless-guess', 1000, 0.5, 3],
    ],
  );
  assert.deepEqual([summary.accuracy, summary.luck, [...summary.longestThinks]], [0, 0.5, [1, 2]]);
  assert.deepEqual([summary.counts.mistake, summary.counts.proven], [1, 0]);
  assert.throws(() => review(saved, () => assert.fail('from the listener')), /from the listener/);
  const wrongFlags = new Uint32Array();
  assert.deepEqual(lossVerdict(saved), {
    kind: 'safe-existed',
    index: 3,
    cell: 0,
    risk: 0.5,
    better: 3,
    betterRisk: 0,
    wrongFlags,
  });
});
