/** Reads the languages in www/text, and compiles their ICU messages so that the page needs no parser. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import * as runtime from '@messageformat/runtime';
import { root } from './project.js';

const TEXT = join(root, 'www', 'text');
/** The path of one part of a language, with the language's tag and the part's name. */
export const WORDS_FILE = /www[\\/]text[\\/]([\w-]+)[\\/](\w+)\.json$/;

export const languages = () => readdirSync(TEXT).filter((tag) => existsSync(join(TEXT, tag, 'first.json')));

/** @type {(tag: string, file: string) => Record<string, string>} */
const readPart = (tag, file) =>
  existsSync(join(TEXT, tag, file)) ? JSON.parse(readFileSync(join(TEXT, tag, file), 'utf8')) : {};

/** @type {(tag: string) => Record<string, Record<string, string>>} A language's messages, by the file that holds them. */
export function partsOf(tag) {
  const files = readdirSync(join(TEXT, tag)).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(files.map((file) => [file, readPart(tag, file)]));
}

/** @type {(tag: string) => Record<string, string>} With English for those that it lacks. */
export const wordsOf = (tag) => Object.assign({}, ...['en', tag].flatMap((one) => Object.values(partsOf(one))));

/**
 * The source of an object that has a function for each message. Plurals follow `Intl.PluralRules`, since the library's
 * own rules would say "-1 mines left".
 * @type {(tag: string, messages: Record<string, string>) => string}
 */
function compileMessages(tag, messages) {
  const rules = new Intl.PluralRules(tag);
  // The library takes the locale from this function's name, and copies its source into the module.
  const { [tag]: plural } = { [tag]: (/** @type {number | string} */ count) => rules.select(Number(count)) };
  const format = new MessageFormat(Object.assign(plural, { cardinals: rules.resolvedOptions().pluralCategories }));
  const compiled = compileModule(format, messages).replace(/^import .*/, '');
  return `(() => { const rules = new Intl.PluralRules('${tag}');\n${compiled.replace(/^export default/m, 'return')} })()`;
}

/**
 * The source of a module of messages. Those that the language lacks are English, with English plurals.
 * @type {(tag: string, own: Record<string, string>, english?: Record<string, string>) => string}
 */
export function compilePart(tag, own, english = {}) {
  const lacking = Object.entries(english).filter(([key]) => !(key in own));
  const standIns = lacking.length > 0 ? `...${compileMessages('en', Object.fromEntries(lacking))}` : '';
  // With its own copy of the few helpers that it uses, a part arrives in one round, and not in two.
  return [...Object.values(runtime), `export default { ...${compileMessages(tag, own)}, ${standIns} };`].join('\n');
}

/** A first part says how to fetch the others, so that a visitor gets no list of other languages' files. */
function laterParts() {
  const files = Object.keys(partsOf('en')).filter((file) => !['early.json', 'first.json'].includes(file));
  return `export const later = { ${files.map((file) => `${basename(file, '.json')}: () => import('./${file}')`)} };`;
}

/** @returns {import('vite').Plugin} */
export const compileWords = () => ({
  name: 'compile-words',
  // A language has every part that English has, whether or not it has a file for it.
  resolveId: {
    order: 'pre',
    handler: (source, importer = '') =>
      WORDS_FILE.test(importer) && source.endsWith('.json') ? posix.join(dirname(importer), source) : null,
  },
  load: (path) => (WORDS_FILE.test(path) && !existsSync(path) ? '{}' : null),
  transform(_, path) {
    const [, tag, part] = WORDS_FILE.exec(path) ?? [];
    if (!tag) return null;
    const code = compilePart(tag, readPart(tag, `${part}.json`), readPart('en', `${part}.json`));
    return { code: part === 'first' ? `${code}\n${laterParts()}` : code, map: null };
  },
});
