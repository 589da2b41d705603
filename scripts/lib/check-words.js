/** Compares a language's messages with the English ones. */
import { parse } from '@messageformat/parser';
import { partsOf } from './words.js';

/**
 * @typedef {import('@messageformat/parser').Token} Token
 * @typedef {Extract<Token, { arg: string }>} Placeholder
 * @typedef {import('@messageformat/parser').Select} Choice
 */

/** @type {(tokens: Token[]) => Token[]} */
const withNested = (tokens) =>
  tokens.flatMap((token) => [token, ...('cases' in token ? token.cases.flatMap((one) => withNested(one.tokens)) : [])]);

/** @type {(message: string) => Placeholder[]} Those inside a plural too. */
export const placeholders = (message) => withNested(parse(message)).filter((token) => 'arg' in token);

/** @type {(tokens: Placeholder[]) => string[]} */
const printedIn = (tokens) => [...new Set(tokens.filter((token) => !('cases' in token)).map(({ arg }) => arg))];

/** @type {(plural: Choice, tag: string, isPrinted: boolean) => string[]} */
function faultsOfPlural({ arg, cases }, tag, isPrinted) {
  const rules = new Intl.PluralRules(tag);
  const { pluralCategories } = rules.resolvedOptions();
  const keys = cases.map(({ key }) => key);
  // Beside no number, "this cell" is for 1 alone, whatever form 21 takes.
  if (!isPrinted && keys.every((key) => key === 'other' || key.startsWith('='))) return [];
  const takesOneFor21 = !isPrinted && rules.select(21) === 'one' && !keys.includes('=1');
  return [
    ...pluralCategories.filter((form) => !keys.includes(form)).map((form) => `{${arg}} has no form ${form}`),
    ...(takesOneFor21 ? [`{${arg}} is not shown, and its form one is also for 21`] : []),
  ];
}

/**
 * What is wrong with a message. A language may do without a plural, but not without a value that English shows.
 * @type {(message: string, tag: string, english: string) => string[]}
 */
export function faultsOf(message, tag, english) {
  const [own, given] = [placeholders(message), placeholders(english)];
  const choices = (/** @type {Placeholder[]} */ tokens) =>
    tokens.flatMap((token) => (token.type === 'select' ? token.cases.map(({ key }) => `{${token.arg}} ${key}`) : []));
  return [
    ...own.filter(({ arg }) => !given.some((token) => token.arg === arg)).map(({ arg }) => `unknown {${arg}}`),
    ...printedIn(given).flatMap((arg) => (printedIn(own).includes(arg) ? [] : `no {${arg}}`)),
    ...choices(given).flatMap((choice) => (choices(own).includes(choice) ? [] : `no case ${choice}`)),
    ...own.flatMap((token) =>
      token.type === 'plural' ? faultsOfPlural(token, tag, printedIn(own).includes(token.arg)) : [],
    ),
    ...(/['#<]/.test(message) ? ['write ’ for an apostrophe and {n} for #, and use no <'] : []),
  ].sort();
}

/** @type {(tag: string) => { faults: string[], missing: string[] }} A missing message is no fault: English stands in. */
export function checkLanguage(tag) {
  const [own, english] = [partsOf(tag), partsOf('en')];
  const faults = Object.entries(own).flatMap(([file, messages]) =>
    Object.entries(messages).flatMap(([key, message]) => {
      const original = english[file]?.[key];
      try {
        const found = original ? faultsOf(message, tag, original) : ['English has no such key in this file'];
        return found.map((fault) => `${file} ${key}: ${fault}`);
      } catch (error) {
        return `${file} ${key}: ${Object(error).message}`;
      }
    }),
  );
  const missing = Object.entries(english).flatMap(([file, messages]) =>
    Object.keys(messages).flatMap((key) => (own[file]?.[key] === undefined ? `${file} ${key}` : [])),
  );
  return { faults, missing };
}
