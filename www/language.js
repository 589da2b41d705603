/** The page's own words. */
import { wordsWith } from './words/parts.js';
import { Words } from './words/words.js';

export const pageWords = new Words(navigator.languages).keepUp();
export const { t, explainError } = pageWords;
export const language = () => pageWords.language;
export const locale = () => pageWords.locale;

/**
 * A `t` that knows these parts as well. Like `wordsWith`, it is called at the top of a script.
 * @template {import('./words/parts.js').Part} Named
 * @param {Named[]} parts
 */
export const wordsFrom = (...parts) => wordsWith(...parts)({ words: pageWords }).t;
