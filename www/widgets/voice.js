/** Two ways to tell the player something that passes: spoken only, or as a nudge. */
import { el, partOf } from './dom.js';

const NUDGE_MS = 1600;

/** @typedef {ReturnType<typeof voiceOf>} Voice */

/** @param {Document | ShadowRoot} root which holds `#live` and `#nudge` */
export function voiceOf(root) {
  const [live, pill] = [partOf(root, 'live'), partOf(root, 'nudge')];
  let timer = 0;

  /** @param {string} text for screen readers */
  function announce(text, { followsOn = false } = {}) {
    // A new node is read out even when its text repeats the last.
    live[followsOn ? 'append' : 'replaceChildren'](el('p', {}, text));
  }

  /**
   * @param {string} text
   * @param {number} [ms]
   * @param {{ followsOn?: boolean }} [how] whether screen readers hear it after what was just announced, and not in its place
   */
  function nudge(text, ms = NUDGE_MS, how = {}) {
    Object.assign(pill, { textContent: text, hidden: false });
    announce(text, how);
    clearTimeout(timer);
    timer = window.setTimeout(endNudge, ms);
  }

  function endNudge() {
    pill.hidden = true;
  }

  return { announce, nudge, endNudge };
}
