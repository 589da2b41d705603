/** Three ways to tell the player something: spoken only, a passing nudge, and a notice that waits. */
import { paragraph } from '../format.js';
import { explainError, pageWords, t } from '../language.js';
import { endTrouble, reportTrouble, troubleEvents, troubles } from '../trouble.js';
import { button, el, iconButton } from '../widgets/dom.js';
import { voiceOf } from '../widgets/voice.js';
import { byId, focusBoard, reloadPage } from './page.js';

/**
 * @typedef {import('../trouble.js').Topic} Topic
 * @typedef {'place' | 'site' | 'trouble'} Scope What a notice is about. One about a place ends with that place.
 */

const NOTICE_MS = 9000;
const MAX_NOTICES = 2;

/** @type {Record<string, Topic>} Any other error refuses a request, and is over with the next one. */
const TOPICS = {
  'not-loaded': 'network',
  'host-failed': 'network',
  outdated: 'network',
  'history-refused': 'history',
  'newer-history': 'history',
  'worker-failed': 'solver',
  'worker-died': 'solver',
};
const CURED_BY_RELOAD = /^(not-loaded|host-failed|outdated|newer-.*)$/;

export const { announce, nudge, endNudge } = voiceOf(document);

/** A modal dialog makes all outside it inert, so a notice goes inside. */
const topTray = () => [...document.querySelectorAll('dialog[open] .notices')].at(-1) ?? byId('notices');

/** @param {Element} notice */
export function placeNotice(notice) {
  const tray = topTray();
  const isRepeated = (/** @type {Element} */ other) =>
    notice.firstChild?.textContent?.includes(String(other.firstChild?.textContent));
  for (const earlier of [...tray.children].filter(isRepeated)) earlier.remove();
  if (tray.children.length >= MAX_NOTICES) (tray.querySelector('[data-scope=place]') ?? tray.children[0]).remove();
  tray.append(notice);
}

export function endNoticesOfPlace() {
  for (const notice of document.querySelectorAll('.notice[data-scope=place]')) notice.remove();
}

/**
 * Shows a notice, and returns the function that takes it away.
 * @param {string | Node} text
 * @param {{ action?: [label: string, run: () => unknown], lasting?: boolean, scope?: Scope }} [options]
 */
export function notify(text, { action, lasting = false, scope = 'place' } = {}) {
  /** @type {() => void} */
  const dismiss = () => {
    const [hadFocus, dialog] = [notice.contains(document.activeElement), notice.closest('dialog')];
    notice.remove();
    if (hadFocus && dialog) dialog.querySelector('button')?.focus();
    else if (hadFocus) focusBoard();
  };
  const act = () => {
    dismiss();
    action?.[1]();
  };
  const notice = el(
    'div',
    { class: 'notice', 'data-scope': scope },
    el('p', {}, text),
    action && button(action[0], act),
    iconButton('close', t('dismiss'), dismiss),
  );
  placeNotice(notice);
  if (!lasting) setTimeout(() => notice.matches(':hover, :focus-within') || dismiss(), NOTICE_MS);
  return dismiss;
}

/** Gives each trouble a notice for as long as it lasts. */
export function showTroubles() {
  /** @type {Map<Topic, () => void>} */
  const shown = new Map();
  /** @param {Topic} topic */
  function show(topic) {
    shown.get(topic)?.();
    const trouble = troubles.get(topic);
    if (!trouble) return;
    const { error, lead } = trouble;
    const [label, run] = trouble.wayOn ?? (CURED_BY_RELOAD.test(Object(error).code) ? ['reload', reloadPage] : []);
    const text = paragraph(
      lead && t(lead),
      explainError(error),
      /^(host-failed|outdated)$/.test(Object(error).code) && t('reload.safe'),
    );
    const scope = topic === 'request' ? 'place' : 'trouble';
    shown.set(topic, notify(text, { lasting: true, scope, action: label && run ? [t(label), run] : undefined }));
  }
  const showAll = () => [...troubles.keys()].forEach(show);
  troubleEvents.on('change', show);
  // The others were written in the language before.
  for (const follow of [endNoticesOfPlace, showAll]) pageWords.on('translated', follow);
  addEventListener('online', () => endTrouble('network'));
  showAll();
}

/** @param {unknown} error */
export const topicOf = (error) => TOPICS[Object(error).code] ?? 'request';

/** @param {unknown} error of something that the player did not ask for just now */
export const notifyErrorOnce = (error) => reportTrouble(topicOf(error), { error });

/** @param {unknown} error */
export function notifyError(error) {
  if (Object(error).name === 'AbortError') return;
  // The player has asked again, so they are told again.
  endTrouble(topicOf(error));
  notifyErrorOnce(error);
}

/**
 * Wraps a request of the player's, so that its failure, at once or later, becomes a notice.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} work
 * @returns {(...args: Args) => Promise<void>}
 */
export const guarded =
  (work) =>
  async (...args) => {
    endTrouble('request');
    try {
      await work(...args);
    } catch (error) {
      notifyError(error);
    }
  };
