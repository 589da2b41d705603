/** Showing text that a user or a file has supplied. */

/** The most characters in a player's name or a title. */
export const LONGEST_LINE = 60;

/** @type {(text: string, longest: number) => string} On one line, and cut to so many characters. */
export const plainLine = (text, longest) => [...text.replace(/[\p{Cc}\p{Z}]/gu, ' ')].slice(0, longest).join('').trim();

/** The blocks that Unicode keeps for such scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name or other text of a user's, made safe to stand among these words: it cannot turn them around, or break their
 * line. It needs no marks to isolate it where all runs from left to right.
 * @type {(words: import('./words.js').Words, text: string) => string}
 */
export function isolatedAmong({ t }, text) {
  const plain = text.replace(/\p{Bidi_Control}/gu, '').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  const mayTurn = plain && (RIGHT_TO_LEFT.test(plain) || t('writing-direction') === 'rtl');
  return mayTurn ? `\u2068${plain}\u2069` : plain;
}
