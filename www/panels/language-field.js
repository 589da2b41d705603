/** The choice of a language, which a player has to find in a page that they may be unable to read. */
import { wordsFrom } from '../language.js';
import { settings } from '../store/settings.js';
import { selectField } from '../ui/fields.js';
import { languages } from '../words/parts.js';

const t = wordsFrom('menus');

/** @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** @type {(label: string, onChange: (tag: string) => unknown) => HTMLElement} */
export function languageField(label, onChange) {
  /** @type {[tag: string, name: string][]} */
  const named = languages().map((tag) => [tag, ownName(tag)]);
  named.sort((a, b) => a[1].localeCompare(b[1], 'en'));
  const field = selectField(label, [['auto', t('language.auto')], ...named], settings.language, onChange);
  // So that a screen reader says each in its own voice.
  for (const option of [...field.querySelectorAll('option')].slice(1)) option.lang = option.value;
  return field;
}
