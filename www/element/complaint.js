/** Why an element shows no board, for the author of its page. */
import { wordsWith } from '../words/parts.js';
import { isolatedAmong, LONGEST_LINE, plainLine } from '../words/user-text.js';
import { BadAttribute } from './attributes.js';

const wordsOn = wordsWith('element', 'jobs');

/** @type {(words: import('../words/words.js').Words, error: unknown) => string} */
export function complaintOf(words, error) {
  const { t, paragraph, explainError, locale } = wordsOn({ words });
  if (!(error instanceof BadAttribute)) return paragraph(t('board.missing'), explainError(error));
  const attribute = isolatedAmong(words, plainLine(error.message, LONGEST_LINE));
  const choices = new Intl.ListFormat(locale, { type: 'disjunction' }).format(error.choices);
  return paragraph(t('board.missing'), t('element.bad-value', { attribute, choices }));
}
