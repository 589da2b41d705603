/** Figures, laid out. */
import { el } from '../widgets/dom.js';
import './later-styles.js';

/** @typedef {import('../widgets/dom.js').Child} Child */

/** @param {[label: string, value: string][]} pairs */
export const figures = (pairs) =>
  el(
    'dl',
    { class: 'figures' },
    ...pairs.map(([label, value]) => el('div', {}, el('dt', {}, label), el('dd', {}, value))),
  );

/** @type {(headings: string[], rows: [heading: string, ...cells: Child[]][], style?: string) => HTMLElement} */
export function table(headings, rows, style = '') {
  const lines = rows.map(([heading, ...cells]) =>
    el('tr', {}, el('th', { scope: 'row' }, heading), ...cells.map((cell) => el('td', {}, cell))),
  );
  const head = el('thead', {}, el('tr', {}, ...headings.map((text) => el('th', {}, text))));
  return el('table', { class: `ruled ${style}` }, head, el('tbody', {}, ...lines));
}
