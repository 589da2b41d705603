/** Showing text that a user or a file has supplied. */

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
