import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { checkChord, explain, hint } from './engine.js';
import { CLAIMS } from './reader/claims.js';
import { Board, inEnglish, readProof } from './reader/proofs.js';

const HINTS = Number(process.env.HINTS ?? (process.env.THOROUGH ? 100_000 : 4000));
const SEED = Number(process.env.HINTS_SEED ?? 12);

test(`every sentence of ${HINTS} hints is true, in both languages, whatever the shape and the flags`, async (t) => {
  const read = async (seed) => {
    const worker = new Worker(new URL('reader/worker.js', import.meta.url), { workerData: { seed, hints: HINTS / 2 } });
    return (await once(worker, 'message'))[0];
  };
  const halves = await Promise.all([read(2 * SEED), read(2 * SEED + 1)]);
  const total = (what) => halves[0].counts[what] + halves[1].counts[what];
  const sentences = halves.flatMap(({ claims }) => [...claims.values()]).reduce((sum, count) => sum + count);
  t.diagnostic(
    `with ${total('explanations')} explanations and ${total('checks')} checks of flags: ${sentences} sentences`,
  );
  assert.equal(total('hints'), HINTS);
  // The rarest claims come only once in so many.
  if (HINTS < 100_000 || process.env.HINTS_SEED) return;

  // Play never leaves an empty cell's neighbour covered, or a board without mines, and seldom only mines.
  const rare = ['3x1x1 0HH', '2x1x0 HH'].map(Board.of).flatMap((board) => readProof(board, hint(board.text)));
  const allMines = Board.of('4x1x3 1HHH');
  rare.push(...readProof(allMines, explain(allMines.text, 3)));
  const isMade = (claim) => rare.includes(claim) || halves.some(({ claims }) => claims.has(claim[0]));
  assert.deepEqual(
    CLAIMS.filter((claim) => !isMade(claim)),
    [],
  );
});

/** The words of some advice, once the reader has accepted them. */
function told(text, ask = hint) {
  const board = Board.of(text);
  const advice = ask(board.text);
  readProof(board, advice);
  return inEnglish(advice).map((page) => page.text);
}
const aboutFlags = (text) => hint(text).flagCheck;

test('every covered cell of positions that once misled is explained truly, as is each hint', () => {
  for (const text of [
    '9x9x10 FHHFHHHHH 222H42111 H112H1000 110111000 000000000 000000000 000122211 0001HH2H1 000122211',
    '9x9x10 002F20000 002H20111 0011112F1 000001H32 0000012HH 0011101HH 013F3111H 01FHFHHHH 0123HHHHH',
    '9x9x10 HHHHHHHHH HHHHHHHHH H1HF2HHHH HH2111HHH HH1001HHH HH2211HHH HHFHH1HHH HHHHHHHHH HHHHHHHHH',
    '5x5x6 H11FH 1112H 11011 H311H FHH1H',
  ]) {
    const { odds } = Board.of(text);
    for (const cell of odds.keys()) {
      told(text, (position) => hint(position, cell));
      if (odds[cell] === 0 || odds[cell] === 1) told(text, (position) => explain(position, cell));
    }
  }
});

test('where one number and its flag prove the move, that is all that is said', () => {
  const text = '9x9x10 002F20000 002H20111 0011112F1 000001H32 0000012HH 0011101HH 013F3111H 01FHFHHHH 0123HHHHH';
  assert.match(told(text).join('|'), /^\[A\] already has its mine, so its remaining neighbours? (is|are) safe\.$/);
  assert.equal(hint(Board.of(text).text).pattern, 'single');
});

test('a flag is proven from numbers alone, though another flag would make that shorter', () => {
  assert.deepEqual(told('5x1x2 1F1HH'), ['[A] already has its mine, so its remaining neighbour is safe.']);
  assert.deepEqual(
    told('5x1x2 1F2FH', (text) => explain(text, 3)),
    ['[A] touches only 2 covered cells, so they must be mines.'],
  );
  assert.equal(told('3x2x2 FHF 121', (text) => explain(text, 0)).length, 2);
});

test('flags that cannot all be right are named, with the reason', () => {
  assert.deepEqual(told('2x3x1 FF 11 00', aboutFlags), ['[A] touches 2 flags, so these flags cannot all be right.']);
  assert.deepEqual(told('3x1x1 FHF', aboutFlags), [
    'There are 2 flags for only 1 mine, so these flags cannot all be right.',
  ]);
  assert.deepEqual(told('9x1x3 F1H1H1FHH', aboutFlags), [
    'Suppose these flags were all right.',
    'Then [A] has its mine, so this cell is safe.',
    'Then [B] has its mine, so this cell is safe.',
    '[C] needs 1 mine, but no cell is left. That is impossible.',
    'So these flags cannot all be right.',
  ]);
  assert.equal(aboutFlags('3x1x1\nF1H'), null);
});

test('a flag that is provably wrong gets a proof of its own', () => {
  const text = '5x5x6 11HFH F113F 1101F H2221 1FF10';
  const check = aboutFlags(Board.of(text).text);
  assert.deepEqual([check.fault, check.flags.length], ['wrong', 1]);
  assert.equal(told(text, aboutFlags).at(-1), 'So the flag here is wrong.');
  assert.deepEqual([...inEnglish(check).at(-1).marks], [[check.flags[0], 'wrong']]);
});

test('a chord’s flags are right, unproven, at odds with one another, or wrong', () => {
  const check = (text, cell) => checkChord(Board.of(text).text, cell);
  assert.equal(check('4x1x1 1F1H', 2), null);
  const { fault, flags, chance, sentences } = check('3x2x2 FFH H2H', 4);
  assert.deepEqual([fault, [...flags], chance.toFixed(6), sentences], ['unproven', [0, 1], '0.100000', []]);
  assert.equal(check('4x2x2 HFFH H21H', 5).fault, 'clash');
  assert.equal(check('4x1x1 1H1F', 2).fault, 'wrong');
  assert.throws(() => check('4x1x1 1H1F', 1), { code: 'bad-argument' });
});

test('the reader refuses a wrong count, a wrong plural, a gap, a false step, and a letter or a group that is out of place', () => {
  const board = Board.of('5x2x2 HHHHH 11HHH');
  const faults = [
    [/a count is not/, (pages) => Object.assign(pages[0], { text: pages[0].text.replace('2 cells', '3 cells') })],
    [/a count is not/, (pages) => Object.assign(pages[1], { text: pages[1].text.replace('s are', ' is') })],
    [/a count is not|does not follow/, (pages) => pages[1].marks.set(4, 'safe')],
    [/4 was never shown/, (pages) => pages[0].marks.set(4, 'known-mine')],
    [/does not arrive/, (pages) => pages.pop()],
    [/no known claim/, (pages) => Object.assign(pages[0], { text: '[A] needs no more mines.' })],
    [/not those of the lit numbers/, (pages) => Object.assign(pages[1], { text: pages[1].text.replace('[B]', '[A]') })],
    [/names other groups/, (pages) => Object.assign(pages[1], { text: pages[1].text.replace('[A]', '[B]') })],
    [/names other groups/, (pages) => Object.assign(pages[1], { groups: [] })],
    [/not as it was shown/, (pages) => Object.assign(pages[1], { groups: [{ ...pages[1].groups[0], mines: 2 }] })],
    [
      /a letter has moved/,
      (pages) =>
        Object.assign(pages[1], {
          letters: new Map([
            [5, 'B'],
            [6, 'A'],
          ]),
        }),
    ],
  ];
  const advice = hint(board.text, 0);
  assert.equal(readProof(board, advice).length, 2);
  for (const [fault, spoil] of faults) assert.throws(() => readProof(board, advice, spoil), fault);
});
