import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { listFiles } from '../../scripts/lib/site.js';
import english from '../../www/text/en.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const sources = (folder) =>
  listFiles(join(root, folder))
    .filter((path) => /(?<!text\/.*)\.(js|rs)$/.test(path))
    .map((path) => read(folder, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const missing = (keys) => [...new Set(keys)].filter((key) => !(key in english));

for (const file of readdirSync(join(root, 'www/text')).filter((name) => name !== 'en.js')) {
  test(`${file} has English's keys, and asks for no value that English is not given`, async () => {
    const { default: words } = await import(`../../www/text/${file}`);
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    for (const [key, text] of Object.entries(words)) {
      const [theirs, ours] = [found(text, /\{(\w+)/g), found(english[key], /\{(\w+)/g)];
      assert.deepEqual(
        theirs.filter((name) => !ours.includes(name)),
        [],
        key,
      );
      assert.deepEqual(
        found(english[key], /\{(\w+)\}/g).filter((name) => !theirs.includes(name)),
        [],
        key,
      );
    }
  });
}

test('every key that the page names has words', () => {
  const named = [
    ...found(sources('www').join(), /\bt\(\s*'([^']+)'/g),
    ...found(read('index.html'), /data-(?:text|label)="(.+?)"/g),
  ];
  assert.ok(named.length > 150);
  assert.deepEqual(missing(named), []);
});

test('every error code that a player can meet has words', () => {
  const engine = sources('src').flatMap((source) =>
    found(source, /fn code\(&self\)([\s\S]*?)\n {4}}/g).filter(() => /impl Coded/.test(source)),
  );
  const codes = [
    ...found(engine.join(), /"([a-z-]+)"/g),
    ...found(sources('src').join(), /\bcode: "([a-z-]+)"/g),
    ...found(sources('www').join(), /failure\('([a-z-]+)'/g),
  ];
  const onlyForPrograms = ['no-solver', 'wrong-layout'];
  assert.ok(codes.length > 35);
  const lacking = codes.filter((code) => !(`error.${code}` in english || `error.${code}.at` in english));
  assert.deepEqual(lacking.sort(), onlyForPrograms);
});

test('every name that the engine can answer with has words', () => {
  const types = read('pkg/minesweeper.d.ts');
  const families = {
    Reason: 'nudge',
    MoveReason: 'reason',
    Pattern: 'pattern',
    Verdict: 'verdict',
    LossKind: 'loss',
    Grade: 'grade',
    Measure: 'edge',
    FlagFault: 'why.chord',
  };
  for (const [type, prefix] of Object.entries(families)) {
    const names = found(new RegExp(`export type ${type} =([^;]+)`).exec(types)[1], /'(.+?)'/g);
    // A click beside the board is answered with silence.
    assert.deepEqual(missing(names.filter((name) => name !== 'off-board').map((name) => `${prefix}.${name}`)), []);
  }
});

test('every sentence that a proof can hold has words, the rare ones too', () => {
  // The strings there are keys, or the names of values, which stand first in a pair.
  const code = sources('src/solver/proof/sentences')
    .join()
    .replace(/\/\/.*/g, '');
  const keys = found(code.replace(/(?<!new)\("\w+",/g, ''), /"(\w+)"/g);
  assert.ok(new Set(keys).size > 45);
  assert.deepEqual(missing(keys.map((key) => `proof.${key}`)), []);
});
