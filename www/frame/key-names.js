/** What a key is called. */
import { wordsWith } from '../words/parts.js';

const wordsOn = wordsWith('menus');

/** @type {Record<string, string>} */
const ARROWS = { arrowup: '↑', arrowdown: '↓', arrowleft: '←', arrowright: '→' };

/** @type {(words: import('../words/words.js').Words, key: string) => string} */
export const keyName = (words, key) =>
  key === ' ' ? wordsOn({ words }).t('key.space') : (ARROWS[key] ?? key.charAt(0).toUpperCase() + key.slice(1));
