/**
 * Fills in `{name}`, and chooses `{name|one|many}` by number.
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
export const fillIn = (template, values) =>
  template.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : many;
  });
