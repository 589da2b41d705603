/** A list that may be too long to draw at once. */
import { wordsFrom } from '../language.js';
import { button, el } from '../widgets/dom.js';
import './later-styles.js';

const t = wordsFrom('share');

/** @type {<Item>(items: Item[], rowOf: (item: Item) => HTMLElement, first?: number) => HTMLElement} */
export function pagedList(items, rowOf, first = 20) {
  const list = el('ul', { class: 'list' }, ...items.slice(0, first).map(rowOf));
  const more = button(t('show-more'), () => {
    const shown = list.children.length;
    list.append(...items.slice(shown, 3 * shown).map(rowOf));
    // The button may go, and the keyboard's place is with what it has brought.
    const next =
      list.children[shown].querySelector('button, input') ?? Object.assign(list.children[shown], { tabIndex: -1 });
    if (next instanceof HTMLElement) next.focus();
    if (list.children.length === items.length) more.remove();
  });
  return el('div', { class: 'stack' }, list, items.length > first && more);
}
