/** Reads the languages in www/text, and compiles their ICU messages so that the page needs no parser. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import * as runtime from '@messageformat/runtime';
import { root } from './project.js';

const TEXT = join(root, 'www', 'text');
/** The path of one part of a language, with the language's tag and the part's name. */
export const WORDS_FILE = /www[\\/]text[\\/]([\w-]+)[\\/](\w+)\.json$/;

export const languages = () => readdirSync(TEXT).filter((name) => !name.startsWith('.'));

/** @type {(tag: string) => Record<string, Record<string, string>>} A language's messages, by the file that holds them. */
export function partsOf(tag) {
  const files = readdirSync(join(TEXT, tag)).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(files.map((file) => [file, JSON.parse(readFileSync(join(TEXT, tag, file), 'utf8'))]));
}

/** @type {(tag: string) => Record<string, string>} */
export const wordsOf = (tag) => Object.assign({}, ...Object.values(partsOf(tag)));

/**
 * The source of a module that has a function for each message. Plurals follow `Intl.PluralRules`, since the library's
 * own rules would say "-1 mines left".
 * @param {string} tag
 * @param {Record<string, string>} messages
 */
export function compileMessages(tag, messages) {
  const rules = new Intl.PluralRules(tag);
  // The library takes the locale from this function's name, and copies its source into the module.
  const { [tag]: plural } = { [tag]: (/** @type {number | string} */ count) => rules.select(Number(count)) };
  const format = new MessageFormat(Object.assign(plural, { cardinals: rules.resolvedOptions().pluralCategories }));
  // With its own copy of the few helpers that it uses, a part arrives in one round, and not in two.
  const compiled = compileModule(format, messages).replace(/^import .*/, '');
  return [`const rules = new Intl.PluralRules('${tag}');`, ...Object.values(runtime), compiled].join('\n');
}

/** @param {string} tag Its first part says how to fetch the others, so that a visitor gets no list of other languages' files. */
function laterParts(tag) {
  const files = Object.keys(partsOf(tag)).filter((file) => file !== 'first.json');
  return `export const later = { ${files.map((file) => `${basename(file, '.json')}: () => import('./${file}')`)} };`;
}

/** @returns {import('vite').Plugin} */
export const compileWords = () => ({
  name: 'compile-words',
  transform(_, path) {
    const [, tag, part] = WORDS_FILE.exec(path) ?? [];
    if (!tag) return null;
    const code = compileMessages(tag, JSON.parse(readFileSync(path, 'utf8')));
    return { code: part === 'first' ? `${code}\n${laterParts(tag)}` : code, map: null };
  },
});
