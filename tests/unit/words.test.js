import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from '@messageformat/parser';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';
import { languages, partsOf, wordsOf } from '../../scripts/lib/words.js';
import { chooseLanguage } from '../../www/words/choose-language.js';
import { translator } from '../translator.js';

const [english, simplified, traditional] = ['en', 'zh-Hans', 'zh-Hant'].map(wordsOf);
const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const sources = (folder) =>
  listFiles(join(root, folder))
    .filter((path) => /\.(js|rs)$/.test(path))
    .map((path) => read(folder, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const missing = (keys) => [...new Set(keys)].filter((key) => !(key in english));

const withNested = (tokens) =>
  tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((form) => withNested(form.tokens))]);
/** Those inside a plural too. */
const placeholders = (message) => withNested(parse(message)).filter((token) => token.arg);

/** What is wrong with a message, beside the English one. A language may do without a plural, but not without a value. */
function faultsOf(message, tag, original) {
  const [own, given] = [placeholders(message), placeholders(original)];
  const printed = (tokens) => tokens.filter((token) => !token.cases).map(({ arg }) => arg);
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const formsLacking = ({ cases }) => pluralCategories.filter((form) => !cases.some(({ key }) => key === form));
  return [
    ...own.filter(({ arg }) => !given.some((token) => token.arg === arg)).map(({ arg }) => `unknown {${arg}}`),
    ...printed(given).flatMap((arg) => (printed(own).includes(arg) ? [] : `no {${arg}}`)),
    ...own.flatMap((token) => (token.type === 'plural' ? formsLacking(token) : [])).map((form) => `no form ${form}`),
  ].sort();
}

for (const tag of languages()) {
  test(`${tag} has English’s keys, each in one part, and the same part`, () => {
    const keysByPart = (language) =>
      Object.entries(partsOf(language)).flatMap(([part, words]) => Object.keys(words).map((key) => `${part} ${key}`));
    assert.deepEqual(keysByPart(tag).sort(), keysByPart('en').sort());
    assert.equal(keysByPart(tag).length, Object.keys(wordsOf(tag)).length);
  });

  test(`every message of ${tag} compiles, with English’s placeholders and its own plural forms`, async () => {
    const t = await translator(tag);
    for (const [key, message] of Object.entries(wordsOf(tag))) {
      assert.deepEqual(faultsOf(message, tag, english[key]), [], key);
      // The compiler joins with +, which would add up two numbers at the start of a message.
      const filledWith = (value) => t(key, Object.fromEntries(placeholders(message).map(({ arg }) => [arg, value])));
      assert.equal(String(filledWith(3)), filledWith('3'), key);
    }
  });
}

test('a wrong placeholder is found, inside a plural too', () => {
  assert.deepEqual(faultsOf('{n, plural, other {{m} 颗}}', 'zh-Hans', '{n} mines'), ['no {n}', 'unknown {m}']);
});

test('a plural with too few forms is found, and meanwhile falls back on its general form', async () => {
  const mines = '{n, plural, one {мина} other {мины}}';
  assert.deepEqual(faultsOf(mines, 'ru', mines), ['no form few', 'no form many']);
  assert.equal((await translator('ru', { mines }))('mines', { n: 5 }), 'мины');
  await assert.rejects(translator('en', { mines: '{n, plural, one {mine}}' }), /No 'other' form/);
});

test('a placeholder inside a plural is filled in', async () => {
  const t = await translator('en', { left: '{n, plural, one {a mine {where}} other {{n} mines {where}}}' });
  assert.equal(t('left', { n: 1, where: 'above' }), 'a mine above');
  assert.equal(t('left', { n: 1000, where: 'below' }), '1000 mines below');
});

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

test('plurals follow the rules of the language', async () => {
  async function forms(tag, cases, counts) {
    const t = await translator(tag, { mines: `{n, plural, ${cases}}` });
    return counts.map((n) => t('mines', { n })).join(' ');
  }
  assert.equal(await forms('en', 'one {mine} other {mines}', [-1, 0, 1, 2, 21]), 'mine mines mine mines mines');
  assert.equal(await forms('fr', 'one {mine} other {mines}', [0, 1, 2]), 'mine mine mines');
  const russian = 'one {мина} few {мины} many {мин} other {мины}';
  assert.equal(await forms('ru', russian, [1, 2, 5, 11, 21]), 'мина мины мин мин мина');
});

// `tsc` checks the keys that scripts name.
test('every key that index.html names is in the first part', () => {
  const named = found(read('index.html'), /data-(?:text|label)="(.+?)"/g);
  assert.ok(named.length > 10);
  const first = partsOf('en')['first.json'];
  assert.deepEqual(
    named.filter((key) => !(key in first)),
    [],
  );
});

test('the words of every error are there whenever it arises: in the first part, or with the jobs', () => {
  const { 'first.json': _, 'jobs.json': ofJobs, ...later } = partsOf('en');
  assert.deepEqual(
    Object.values(later)
      .flatMap(Object.keys)
      .filter((key) => key.startsWith('error.')),
    [],
  );
  const withoutJobs = sources('www').filter(
    (source) => !/engine\/jobs\.js';|words(From|With)\([^)]*'jobs'/.test(source),
  );
  const raised = found(withoutJobs.join(), /failure\('([a-z-]+)'/g);
  assert.deepEqual(
    raised.filter((code) => `error.${code}` in ofJobs),
    [],
  );
});

test('no key is unused', () => {
  const page = [...sources('www'), read('index.html')].join();
  const everything = page + sources('src').join();
  const isQuoted = (name, source) => source.includes(`'${name}'`) || source.includes(`"${name}"`);
  const families = found(page, /`([\w.-]+[.-])\$\{/g);
  // A stored form raises `damaged-` and `newer-` with its own name.
  const isUsed = (key) =>
    key.startsWith('error.')
      ? [key.split('.')[1], key.replace(/^error\.(damaged|newer)-/, '')].some((code) => isQuoted(code, everything))
      : isQuoted(key.replace(/\.about$/, ''), page) ||
        isQuoted(key, page) ||
        families.some((start) => key.startsWith(start));
  assert.deepEqual(
    Object.keys(english).filter((key) => !isUsed(key)),
    [],
  );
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
    const names = found(new RegExp(`export type ${type} =([^;]+)`).exec(types)[1], /['"](.+?)['"]/g);
    assert.ok(names.length > 1, type);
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
