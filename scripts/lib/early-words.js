/**
 * Puts into the page what it says before its script has run. These few lines come in every language, since they are for
 * when nothing more can be fetched.
 */
import { minify } from 'vite';
import { chooseLanguage } from '../../www/words/choose-language.js';
import { languages, wordsOf } from './words.js';

/**
 * Runs in the page, so it may use nothing outside itself. It also asks for the first words beside the script, not after it.
 * @param {typeof chooseLanguage} choose
 * @param {Record<string, string[]>} byLanguage the address of its first words, if any, then a text for each `data-early`
 */
function speakEarly(choose, byLanguage) {
  let chosen = '';
  try {
    chosen = JSON.parse(localStorage['minesweeper:settings']).values.language;
  } catch {}
  /** @param {string} lang */
  function sayEarly(lang) {
    for (const [at, element] of document.querySelectorAll('[data-early]').entries())
      Object.assign(element, { lang, textContent: byLanguage[lang][at + 1] });
  }
  const tag = choose([chosen, ...navigator.languages], Object.keys(byLanguage));
  const [href] = byLanguage[tag];
  sayEarly(tag);
  Object.assign(window, { sayEarly });
  if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** @type {(page: string, paths: string[]) => Promise<string>} `paths` are the site's files. */
export async function withEarlyWords(page, paths) {
  const names = [...page.matchAll(/data-early="(.+?)"/g)].map(([, name]) => name);
  const all = languages().map((tag) => ({ tag, words: wordsOf(tag) }));
  const byLanguage = all.map(({ tag, words }) => [
    tag,
    [paths.find((path) => path.includes(`/${tag}-words-first-`)) ?? '', ...names.map((name) => words[`early.${name}`])],
  ]);
  const source = `(${speakEarly})(${chooseLanguage}, ${JSON.stringify(Object.fromEntries(byLanguage))})`;
  const { code } = await minify('early.js', source);
  // Without a script there is no telling which language is wanted.
  const noScript = all.map(({ tag, words }) => `<p lang="${tag}" dir="auto">${words['early.no-script']}</p>`);
  return page
    .replace('<noscript>', (tag) => tag + noScript.join(''))
    .replace('</body>', (tag) => `<script>${code}</script>${tag}`);
}
