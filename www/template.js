const CATEGORIES = /** @type {const} */ (['zero', 'one', 'two', 'few', 'many', 'other']);
/** @type {Record<string, (count: number) => number>} */
const formChoosers = {};

/** @param {string} tag */
function formChooser(tag) {
  const rules = new Intl.PluralRules(tag);
  // Browsers list a language's categories in different orders.
  const used = CATEGORIES.filter((category) => rules.resolvedOptions().pluralCategories.includes(category));
  return (/** @type {number} */ count) => used.indexOf(rules.select(count));
}

/**
 * Fills in `{name}`, and chooses `{name|one|other}` by number: a form for each plural category of the language.
 * @param {string} template
 * @param {Record<string, string | number>} values
 * @param {string} [tag] the template's language
 */
export const fillIn = (template, values, tag = 'en') =>
  template.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    if (forms === undefined) return String(values[name]);
    formChoosers[tag] ??= formChooser(tag);
    return forms.split('|')[formChoosers[tag](Number(values[name]))];
  });
