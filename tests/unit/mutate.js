/** Damages texts and values, by the numbers of a `seededRandom`. */

/** @param {number} usual `FUZZ_ROUNDS=1000000` makes a fuzzer of the tests that mutate. */
export const roundsOr = (usual) => Number(process.env.FUZZ_ROUNDS ?? usual);

export function mutate(text, { below, pick }) {
  const at = below(text.length);
  const insert = pick([
    '',
    '',
    'A',
    '9',
    '"',
    '-',
    '.',
    '%',
    '{',
    ']',
    'null',
    '1e999',
    '\ud800',
    text.slice(below(at), at),
  ]);
  return text.slice(0, at) + insert + text.slice(at + pick([0, 1, 1, 4, text.length]));
}

/** A copy in which one value, anywhere, is of another kind or slightly off. */
export function spoilt(whole, random) {
  let count = 0;
  JSON.stringify(whole, (_, value) => (count++ >= 0 ? value : null));
  let countdown = random.below(count);
  const other = (value) =>
    random.pick([null, -1, 0.5, 1e300, '', 'x', [], [null], {}, true, 2, mutate(String(value), random)]);
  return JSON.parse(JSON.stringify(whole, (_, value) => (countdown-- === 0 ? other(value) : value)));
}
