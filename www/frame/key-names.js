/** What a key is called. */

/** @type {Record<string, string>} */
const ARROWS = { arrowup: '↑', arrowdown: '↓', arrowleft: '←', arrowright: '→' };

/** @type {(words: import('../words/words.js').Words, key: string) => string} */
export const keyName = ({ t }, key) =>
  key === ' ' ? t('key.space') : (ARROWS[key] ?? key.charAt(0).toUpperCase() + key.slice(1));
