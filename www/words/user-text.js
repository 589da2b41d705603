/** Showing text that a user or a file has supplied. */

/** The most characters in a player's name or a title. */
export const LONGEST_LINE = 60;

/** @type {(text: string, longest: number) => string} On one line, and cut to so many characters. */
export const plainLine = (text, longest) => [...text.replace(/[\p{Cc}\p{Z}]/gu, ' ')].slice(0, longest).join('').trim();

/** The blocks that Unicode keeps for such scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name or other text of a user's, made safe to stand among the page's words: it cannot turn them around, or break their
 * line. Only text that runs the other way needs the marks that isolate it.
 * @param {string} text
 */
export function isolated(text) {
  const plain = text.replace(/\p{Bidi_Control}/gu, '').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
