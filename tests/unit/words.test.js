import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkLanguage, faultsOf, placeholders } from '../../scripts/lib/check-words.js';
import { root } from '../../scripts/lib/project.js';
import { listFiles } from '../../scripts/lib/site.js';
import { languages, partsOf, wordsOf } from '../../scripts/lib/words.js';
import { chooseLanguage, localeOf } from '../../www/words/choose-language.js';
import { importAsBuilt } from '../as-built.js';
import { translator } from '../translator.js';

const [english, simplified, traditional] = ['en', 'zh-Hans', 'zh-Hant'].map(wordsOf);
const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const sources = (folder) =>
  listFiles(join(root, folder))
    .filter((path) => /\.(js|rs)$/.test(path))
    .map((path) => read(folder, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const missing = (keys) => [...new Set(keys)].filter((key) => !(key in english));

for (const tag of languages()) {
  test(`every message of ${tag} parses, with English’s placeholders and the plural forms that it needs`, async (about) => {
    const { faults, missing } = checkLanguage(tag);
    assert.deepEqual(faults, []);
    if (missing.length > 0) about.diagnostic(`${missing.length} are missing, and English stands in: npm run words`);
    const t = await translator(tag);
    for (const [key, message] of Object.entries(wordsOf(tag)))
      assert.doesNotMatch(
        t(key, Object.fromEntries(placeholders(message).map(({ arg }) => [arg, '3']))),
        /undefined|[{}]/,
        key,
      );
  });

  test(`${tag} runs the way that its script does`, () => {
    const locale = new Intl.Locale(tag);
    assert.equal(wordsOf(tag)['writing-direction'], (locale.getTextInfo?.() ?? locale.textInfo).direction);
  });
}

test('no key is in two parts', () => {
  assert.equal(Object.values(partsOf('en')).flatMap(Object.keys).length, Object.keys(english).length);
});

test('each kind of fault in a message is found', () => {
  const cells = '{n, plural, one {this cell} other {these cells}}';
  for (const [message, tag, original, ...faults] of [
    ['{n, plural, other {{m} 颗}}', 'zh-Hans', '{n} mines', 'no {n}', 'unknown {m}'],
    ['{n} {n, plural, one {мина} other {мины}}', 'ru', '{n} mines', '{n} has no form few', '{n} has no form many'],
    ['{n} {n, plural, =1 {Mine} other {Minen}}', 'de', '{n} mines', '{n} has no form one'],
    [
      '{n, plural, one {эта} few {эти} many {эти} other {эти}}',
      'ru',
      cells,
      '{n} is not shown, and its form one is also for 21',
    ],
    ['{n, plural, =1 {эта} other {эти}}', 'ru', cells],
    ['{whose, select, other {Er}}', 'de', '{whose, select, own {You} other {He}}', 'no case {whose} own'],
    ["l'aide", 'fr', 'help', 'write ’ for an apostrophe and {n} for #, and use no <'],
  ])
    assert.deepEqual(faultsOf(message, tag, original), faults, message);
});

test('a message that a language lacks is English, with English plurals', async () => {
  const given = { mines: '{n} {n, plural, one {mine} other {mines}}', back: 'Back' };
  const t = await translator('ru', { back: 'Назад' }, given);
  assert.deepEqual([t('back'), t('mines', { n: 1 }), t('mines', { n: 21 })], ['Назад', '1 mine', '21 mines']);
});

test('a part that a language lacks is English', async () => {
  const { default: messages } = await importAsBuilt(join(root, 'www/text/eo/shapes.json'));
  assert.equal(messages.shape(), 'Shape');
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
      assert.doesNotMatch(text.replace(', select,', ''), /[,;:?!()"]|\.(?!\w)|(?<!…)…(?!…)/, key);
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

test('a language takes the region of the wish that led to it, and keeps the digits of the board', () => {
  const locale = (tag, ...wishes) => localeOf(tag, wishes, languages());
  const written = (...args) => (1234.5).toLocaleString(locale(...args), { useGrouping: false });
  assert.deepEqual(
    [written('es', 'es-MX'), written('es', 'es-ES'), written('ar', 'ar-EG')],
    ['1234.5', '1234,5', '1234.5'],
  );
  for (const [expected, ...args] of [
    ['en-GB', 'en', 'de-DE', 'en-GB'],
    ['en-SE', 'en', 'sv'],
    ['de-DE', 'de', 'en-US'],
    ['pt-PT', 'pt-BR', 'pt-PT'],
    ['en-US', 'en', 'en-US@posix'],
  ])
    assert.equal(new Intl.Locale(locale(...args)).baseName, expected);
  assert.match(new Date(0).toLocaleDateString(locale('ar', 'ar-SA'), { timeZone: 'UTC' }), /1970/);
});

test('a count is written as the locale does, and still chooses its plural', async () => {
  const { Words } = await importAsBuilt('/www/words/words.js');
  async function left(tag, wish, count) {
    const words = new Words([wish]);
    await words.setLanguage(tag);
    return words.t('said.flagged', { left: count });
  }
  assert.equal(await left('en', 'en-GB', 150_000), 'Flagged, 150,000 mines left');
  assert.equal(await left('en', 'en-IN', 150_000), 'Flagged, 1,50,000 mines left');
  assert.equal(await left('en', 'en-GB', -1), 'Flagged, -1 mine left');
  assert.equal(await left('en', 'en-GB', 1000), 'Flagged, 1000 mines left');
  assert.match(await left('de', 'de-DE', 150_000), /150\.000/);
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

test('what index.html says unbuilt is what the build fills in', () => {
  const lines = [...read('index.html').matchAll(/data-early="(.+?)".*?>([^<]+)</g)];
  assert.ok(lines.length > 3);
  for (const [, name, text] of lines) assert.equal(text, english[`early.${name}`]);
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
      : isQuoted(key.replace(/^early\.|\.about$/, ''), page) ||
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
