import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { listFiles } from '../../scripts/lib/site.js';
import { planParts } from '../../scripts/lib/words.js';
import { chooseLanguage } from '../../www/choose-language.js';
import { fillIn } from '../../www/template.js';
import english from '../../www/text/en.js';
import simplified from '../../www/text/zh-Hans.js';
import traditional from '../../www/text/zh-Hant.js';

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

for (const [name, words, chord, measure] of [
  ['Simplified', simplified, '双击', '颗'],
  ['Traditional', traditional, '雙擊', '顆'],
]) {
  test(`${name} Chinese has one word for a chord, one measure word for mines, and full-width punctuation`, () => {
    for (const [key, text] of Object.entries(words)) {
      if (/\bchord/i.test(english[key])) assert.ok(text.includes(chord), key);
      for (const word of found(text, /(?:\} |[一几幾])([个個颗顆枚])地?雷/g)) assert.equal(word, measure, key);
      assert.doesNotMatch(text, /[,;:?!()"]|\.(?!\w)|(?<!…)…(?!…)/, key);
    }
  });
}

test('a proof states the same counts in both scripts, so that reading one checks the other', () => {
  for (const key of Object.keys(english).filter((name) => name.startsWith('proof.')))
    assert.deepEqual(found(traditional[key], /\{(\w+)/g), found(simplified[key], /\{(\w+)/g), key);
});

test('the script chooses the Chinese, and a wish that cannot be met gives way to the next', () => {
  const chosen = (...wishes) => chooseLanguage(wishes, ['en', 'zh-Hans', 'zh-Hant']);
  for (const tag of ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'zh-tw']) assert.equal(chosen(tag), 'zh-Hant');
  for (const tag of ['zh', 'zh-CN', 'zh-SG', 'zh-Hans-HK']) assert.equal(chosen(tag), 'zh-Hans');
  assert.equal(chosen('auto', 'not a tag', 'fr', 'zh-HK', 'en-US'), 'zh-Hant');
  assert.equal(chosen('en-AU', 'zh-CN'), 'en');
  assert.equal(chosen('fr'), 'en');
});

test('plurals follow the rules of the language', () => {
  const forms = (template, tag, counts) => counts.map((n) => fillIn(template, { n }, tag)).join(' ');
  assert.equal(forms('{n|mine|mines}', 'en', [0, 1, 2, 21]), 'mines mine mines mines');
  assert.equal(forms('{n|mine|de mines|mines}', 'fr', [0, 1, 2]), 'mine mine mines');
  assert.equal(forms('{n|мина|мины|мин|мины}', 'ru', [1, 2, 5, 11, 21]), 'мина мины мин мин мина');
});

test('the words of a place come with that place, and not with the first screen', async () => {
  const { parts, subjectsOf } = await planParts();
  const holders = (key) => Object.keys(parts).filter((part) => parts[part].includes(key));
  assert.deepEqual(holders('new-game'), ['first']);
  assert.deepEqual(holders('proof.among'), ['coach']);
  assert.deepEqual(holders('lesson.flags.plant'), ['learn']);
  assert.deepEqual(holders('watch.about'), ['common']);
  assert.deepEqual(holders('error.too-many-mines'), ['first']);
  assert.deepEqual(holders('error.newer-game'), ['first']);
  assert.deepEqual(holders('error.contradiction.at'), ['common']);
  assert.deepEqual(holders('error.newer-backup'), ['common']);
  assert.deepEqual(subjectsOf(join(root, 'www/panels/settings.js')), ['common']);
});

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
  const onlyForPrograms = ['no-solver', 'opened-mine', 'puzzle-replay', 'wrong-decision', 'wrong-layout'];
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
