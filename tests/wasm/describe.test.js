import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importAsBuilt } from '../as-built.js';
import { checkChord, explain, Game, hint, Position, positionLink, puzzle } from './engine.js';

const { describe, languages } = await importAsBuilt('/www/coach/describe.js');

test('a proof as text says where its letters and cells are', async () => {
  assert.deepEqual(await describe(hint('3x2x1\nHHH\n11H\n')), [
    'A needs 1 mine, somewhere in its outlined group of 2 cells. A is at row 2, column 1. Group A, 1 mine: row 1, column 1; row 1, column 2.',
    'B needs 1 mine and gets it from group A, so its remaining neighbours are safe. B is at row 2, column 2. Safe: row 1, column 3; row 2, column 3.',
  ]);
});

test('each sentence of a long proof has a text, in all languages at once, and each letter is placed once', async () => {
  const advice = hint(Game.fromPuzzle(puzzle({ tier: 5, seed: 's24' })).position());
  const told = await Promise.all(languages().map((language) => describe(advice, language)));
  assert.equal(new Set(told.map(String)).size, languages().length);
  for (const texts of told) {
    assert.equal(texts.length, advice.sentences.length);
    assert.doesNotMatch(texts.join(' '), /undefined|NaN|[[\]{}]|[a-z]\.[a-z]/);
  }
  const placed = (await describe(advice, 'en-GB')).join(' ').match(/\b[A-Z](?= is at )/g);
  assert.deepEqual(placed, [...'ABCDEFGHJKLMNPQRSTUVWXYZ'].slice(0, advice.clues.length));
});

test('a guess has no sentences, and a check of flags has its own', async () => {
  assert.deepEqual(await describe(explain('4x2x2\nHHHH\n11HH\n', 0)), []);
  assert.match((await describe(checkChord('3x2x1\nHHF\n11H\n', 4))).at(-1), /wrong.*row 1, column 3/);
});

test('what is no proof, and a language that we do not speak, are refused', async () => {
  const advice = hint('3x2x1\nHHH\n11H\n');
  for (const args of [
    [null],
    ['3x2x1'],
    [{ sentences: [] }],
    [JSON.parse(JSON.stringify(advice))],
    [advice, 'tlh'],
    [advice, 7],
  ])
    await assert.rejects(describe(...args), { code: 'bad-argument' });
});

test('the link to a position is read back, and a cut one refused', () => {
  for (const text of ['4x2x2\nHHHH\n11HH\n', '3x3x?hex\nHHH\nH1F\nHHH\n']) {
    const link = positionLink(text);
    assert.equal(Position.fromLink(`${link}&answer`).text(), text);
    for (const damaged of [link.slice(0, -1), link.slice(1), ''])
      assert.throws(() => Position.fromLink(damaged), { code: 'damaged-link' });
  }
});
