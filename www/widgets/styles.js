/** Styles and icons that come inside a script. */

/** @type {(root: Document | ShadowRoot, css: string) => void} No content security policy stands in the way of such a sheet. */
export function addStyles(root, css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets.push(sheet);
}

/** @param {string} source of one of our own files */
export const symbolsOf = (source) => new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
