import { el } from '../widgets/dom.js';
import { placeNotice } from './notices.js';

/**
 * A notice of work that goes on, in sight until the returned function is called. A × would look as if it cancelled.
 * @param {(string | Node)[]} children
 */
export function showWork(...children) {
  const notice = el('div', { class: 'notice', 'data-scope': 'trouble' }, el('p', {}, ...children));
  placeNotice(notice);
  return () => notice.remove();
}
