/** What the page has one of. */
import { partOf } from '../widgets/dom.js';
import { DOUBLE_MS, gateOf } from '../widgets/gate.js';
import { Opened } from '../widgets/opened.js';

export const gate = gateOf(document);
export const opened = new Opened();

/** @param {string} id of an element in index.html */
export const byId = (id) => partOf(document, id);

/** Focuses the cursor's cell, or the Resume button while that covers the board. */
export function focusBoard() {
  const target = document.querySelector('#board:not([inert]) [tabindex="0"], #cover:not([hidden]) button');
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** The topmost first. Each takes itself away when it hears this. */
export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) dialog.dispatchEvent(new Event('close'));
}

/** The second half of a double click would land on the new page, whose gate knows nothing of the first. */
export const reloadPage = () => void setTimeout(() => location.reload(), DOUBLE_MS);
