/** Modal dialogs. The browser's own `dialog` makes the rest inert, closes on Escape and returns focus. */
import { t } from '../language.js';
import { actions, button, el, fill, iconButton } from '../widgets/dom.js';
import './later-styles.js';
import { placeNotice } from './notices.js';
import { focusBoard, gate, opened } from './page.js';

let made = 0;

/**
 * @param {string} title
 * @param {import('../widgets/dom.js').Child[]} children
 */
export function openDialog(title, ...children) {
  const heading = el('h2', { id: `dialog-${made++}` }, title);
  const body = el('div', { class: 'dialog-body' }, ...children);
  const closer = iconButton('close', t('close'), close);
  const life = new AbortController();
  const wasOpenedByKeys = gate.isUsingKeys();
  // At once: the browser's own event comes a task later, when something else may have opened.
  function close() {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    // The browser hands the focus back to the button that opened it, where Space would open it again.
    if (!document.querySelector('dialog') && !(wasOpenedByKeys && gate.isUsingKeys())) focusBoard();
    rescueNotices(dialog);
    life.abort();
  }
  const dialog = el(
    'dialog',
    { 'aria-labelledby': heading.id },
    el('div', { class: 'title-row' }, heading, closer),
    el('div', { class: 'notices', role: 'status' }),
    body,
  );
  dialog.addEventListener('close', close);
  dialog.addEventListener('keydown', (event) => keepFocusInside(dialog, event));
  // On the press, so that selecting text and letting go outside closes nothing.
  dialog.addEventListener('mousedown', (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isInside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    if (event.target !== dialog || isInside) return;
    event.preventDefault();
    close();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseTroubles();
  opened.note(close, life.signal);
  return {
    element: dialog,
    close,
    closed: life.signal,
    /** @type {(title: string, ...children: import('../widgets/dom.js').Child[]) => void} */
    show(newTitle, ...newChildren) {
      heading.textContent = newTitle;
      closer.ariaLabel = closer.title = t('close');
      fill(body, ...newChildren);
    },
  };
}

/**
 * Browsers let Tab leave a modal dialog for their own toolbar.
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function keepFocusInside(dialog, event) {
  if (event.key !== 'Tab') return;
  const stops = [
    ...dialog.querySelectorAll(':is(button, input, select, textarea, summary, [tabindex="0"]):not(:disabled)'),
  ];
  const shown = stops.filter(
    (stop) => stop.getClientRects().length > 0 && !stop.closest('details:not([open]) > :not(summary)'),
  );
  const [edge, other] = event.shiftKey ? [shown[0], shown.at(-1)] : [shown.at(-1), shown[0]];
  if (document.activeElement !== edge || !(other instanceof HTMLElement)) return;
  event.preventDefault();
  other.focus();
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmFirst(title, question, yes) {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const reply = (answer) => () => {
      resolve(answer);
      dialog.close();
    };
    const choices = actions(button(t('cancel'), reply(false)), button(yes, reply(true), 'bad'));
    const dialog = openDialog(title, el('p', {}, question), choices);
    dialog.closed.addEventListener('abort', () => resolve(false));
  });
}

/** A trouble that goes on follows the player into a dialog, which would otherwise hide it. */
function raiseTroubles() {
  for (const notice of document.querySelectorAll('.notice[data-scope=trouble]')) placeNotice(notice);
}

/**
 * What is still true, or still on offer, outlives the dialog that it was shown in.
 * @param {Element} closed
 */
function rescueNotices(closed) {
  for (const notice of closed.querySelectorAll('.notice:is(:not([data-scope=place]), :has(.button))'))
    placeNotice(notice);
}
