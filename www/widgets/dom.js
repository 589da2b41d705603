/** Building elements. Text only ever enters as text nodes, so nothing from a file can become markup. */

/**
 * @typedef {Node | string | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | (() => unknown)>} Attributes
 */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes a function under `onclick` becomes a listener for `click`
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), () => value());
    else if (value === true) element.setAttribute(name, '');
    else if (value || value === 0 || value === '') element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {Element} parent Gives what has the focus, if that is inside it. To the document, a shadow tree is one element. */
export function focusedIn(parent) {
  const { activeElement } = /** @type {Document | ShadowRoot} */ (parent.getRootNode());
  return parent.contains(activeElement) ? activeElement : null;
}

/** @type {(root: Document | ShadowRoot, id: string) => HTMLElement} An element that is always there. */
export const partOf = (root, id) => /** @type {HTMLElement} */ (root.getElementById(id));

/**
 * Replaces an element's content. Focus that was inside moves to the like control, so the keyboard keeps its place.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = focusedIn(parent);
  const listControls = () => [...parent.querySelectorAll('button, input:not([hidden]), select, textarea, summary')];
  // Rows of a list may be named alike. When one has left, the focus goes to the one that took its place.
  const place = focused?.closest('li') && !focused.id ? listControls().indexOf(focused) : -1;
  parent.replaceChildren(...present(children));
  if (!focused || focused === parent) return;
  const controls = listControls();
  /** @param {Element} control */
  const name = (control) => control.id || control.ariaLabel || control.textContent;
  const like =
    place < 0 ? controls.find((control) => name(control) === name(focused)) : (controls[place] ?? controls.at(-1));
  // One that is hidden or folded away does not take it.
  for (const heir of [like, controls[0], parent.closest('[tabindex]')])
    if (heir instanceof HTMLElement && !focusedIn(parent)) heir.focus({ preventScroll: place >= 0 });
}

/** @type {(element: Element, text: string) => void} Writing the same text again would still cost a layout. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A control that is out of use keeps its place and its focus, since a finger may be on its way to it.
 * @param {Element} control
 * @param {unknown} isUsable
 */
export function setUsable(control, isUsable) {
  const value = String(!isUsable);
  if (control.getAttribute('aria-disabled') !== value) control.setAttribute('aria-disabled', value);
}

/** @param {string} name of a symbol in icons.svg or later-icons.svg */
export const icon = (name) => svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `#i-${name}` }));

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 */
export const button = (label, onclick, style = '') =>
  el('button', { class: `button ${style}`, type: 'button', onclick }, label);

/** @type {(label: string, onclick: () => unknown) => HTMLElement} A button that reads as part of a sentence. */
export const link = (label, onclick) => el('button', { class: 'link', type: 'button', onclick }, label);

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  el('button', { class: 'icon-button', type: 'button', 'aria-label': label, title: label, onclick }, icon(name));

/** @param {Child[]} buttons */
export const actions = (...buttons) => el('div', { class: 'actions' }, ...buttons);
