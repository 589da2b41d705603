/** Three ways to tell the player something: spoken only, a passing nudge, and a notice that waits. */
import { explainError, t } from '../language.js';
import { button, byId, el, focusBoard, iconButton } from './dom.js';

const NUDGE_MS = 1600;
const NOTICE_MS = 9000;
let nudgeTimer = 0;

/** @param {string} text for screen readers */
export function announce(text) {
  // A new node is read out even when its text repeats the last.
  byId('live').replaceChildren(el('p', {}, text));
}

/**
 * @param {string} text
 * @param {number} [ms]
 */
export function nudge(text, ms = NUDGE_MS) {
  const pill = byId('nudge');
  pill.textContent = text;
  pill.hidden = false;
  announce(text);
  clearTimeout(nudgeTimer);
  nudgeTimer = window.setTimeout(() => {
    pill.hidden = true;
  }, ms);
}

/**
 * Shows a notice, and returns the function that takes it away.
 * @param {string} text
 * @param {{ action?: [label: string, run: () => unknown], lasting?: boolean }} [options]
 */
export function notify(text, { action, lasting = false } = {}) {
  // A modal dialog makes all outside it inert, so a notice goes inside.
  const tray = [...document.querySelectorAll('dialog[open] .notices')].at(-1) ?? byId('notices');
  /** @type {() => void} */
  const dismiss = () => {
    const hadFocus = notice.contains(document.activeElement);
    notice.remove();
    if (hadFocus && tray.id) focusBoard();
    else if (hadFocus) tray.parentElement?.querySelector('button')?.focus();
  };
  const act = () => {
    dismiss();
    action?.[1]();
  };
  const notice = el(
    'div',
    { class: 'notice' },
    el('p', {}, text),
    action && button(action[0], act),
    iconButton('close', t('dismiss'), dismiss),
  );
  for (const earlier of [...tray.children]) if (earlier.firstChild?.textContent === text) earlier.remove();
  if (tray.children.length >= 2) tray.firstChild?.remove();
  tray.append(notice);
  if (!lasting) setTimeout(() => notice.matches(':hover, :focus-within') || dismiss(), NOTICE_MS);
  return dismiss;
}

/** @param {unknown} error */
export function notifyError(error) {
  if (Object(error).name !== 'AbortError') notify(explainError(error), { lasting: true });
}

/**
 * Wraps work so that its failure, at once or later, becomes a notice.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} work
 * @returns {(...args: Args) => Promise<void>}
 */
export const guarded =
  (work) =>
  async (...args) => {
    try {
      await work(...args);
    } catch (error) {
      notifyError(error);
    }
  };
