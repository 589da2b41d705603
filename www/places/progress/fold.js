/** A section of Progress that is worked out only while it is unfolded. It stays as it is through a redraw of the page. */

import { guarded } from '../../ui/notices.js';
import { el, fill } from '../../widgets/dom.js';
import { keepView } from './view.js';

/**
 * Returns what gives it new content.
 * @param {string} name
 * @param {string} title
 * @param {import('./view.js').View} view
 */
export function fold(name, title, view) {
  const body = el('div', { class: 'stack' });
  const details = el(
    'details',
    { class: 'panel', open: view.open.includes(name) },
    el('summary', { id: name }, title),
    body,
  );
  /** @type {() => Promise<import('../../widgets/dom.js').Child[]>} */
  let make = async () => [];
  /** @type {typeof make | null} */
  let made = null;

  async function update() {
    if (!details.open || made === make) return;
    const making = make;
    const children = await making();
    if (making !== make) return;
    made = making;
    fill(body, ...children);
  }

  details.ontoggle = guarded(() => {
    view.open = [...view.open.filter((other) => other !== name), ...(details.open ? [name] : [])];
    keepView(view);
    return update();
  });
  return async (/** @type {typeof make} */ next) => {
    make = next;
    if (!details.open) body.replaceChildren();
    await update();
    return details;
  };
}
