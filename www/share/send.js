/** The button that hands a link or a text on. */
import { wordsFrom } from '../language.js';
import { guarded } from '../ui/notices.js';
import { usesFingers } from '../widgets/device.js';
import { button, el, fill } from '../widgets/dom.js';
import { LONGEST_LINK } from './links.js';

const t = wordsFrom('jobs', 'share');

/** Nobody else can open a file on this disk. Without a site to lead to, a link is only its end, which the game takes pasted. */
export const SITE = /^https?:$/.test(location.protocol)
  ? location.href.split(/[?#]/)[0]
  : (import.meta.env.SITE_URL ?? '');

/** @param {string} fragment */
export const addressOf = (fragment) => SITE + fragment;
export const howToOpen = () => !SITE && el('p', { class: 'quiet' }, t('share.from-disk'));

/** @param {HTMLElement} outcome */
export function sayCopied(outcome) {
  // The clipboard holds one thing.
  for (const earlier of document.querySelectorAll('.copied')) earlier.remove();
  fill(outcome, el('p', { class: 'quiet good copied' }, t('share.copied')));
}

/**
 * A text that the worker has a part in. Safari copies only straight after a press, so it is made beforehand, and again
 * by `renew`.
 * @param {() => Promise<string>} make
 */
export function madeAhead(make) {
  /** @type {Promise<string | null>} Null after a failure, which the press then meets itself. */
  let making;
  function renew() {
    making = make().catch(() => null);
  }
  renew();
  return { renew, text: async () => (await making) ?? make() };
}

/**
 * On a phone it opens the system's share sheet, unless the text is for pasting, and elsewhere it copies.
 * The text is shown only if that fails.
 * @param {{ label: string, text: () => string | Promise<string>, isMain?: boolean, isForPasting?: boolean, onTaken?: () => void }} what
 */
export function sendButton({ label, text, isMain, isForPasting, onTaken }) {
  const outcome = el('div', { class: 'stack', role: 'status' });

  /** @param {string} words */
  function showToCopy(words) {
    const box = el('textarea', { readonly: true, rows: 3, 'aria-label': label }, words);
    fill(outcome, el('p', { class: 'quiet' }, t('share.copy-by-hand')), box);
    box.focus();
    box.select();
  }

  /** @param {string} words Returns whether the sheet came up. The player may close it. */
  const offerToSystem = (words) =>
    navigator.share(/^https?:/.test(words) ? { url: words } : { text: words }).then(
      () => true,
      ({ name }) => name === 'AbortError',
    );

  async function send() {
    const words = await text();
    if (words.length > LONGEST_LINK) return fill(outcome, el('p', {}, t('error.too-large-for-link')));
    onTaken?.();
    if (!isForPasting && usesFingers() && 'share' in navigator && (await offerToSystem(words))) return;
    try {
      await navigator.clipboard.writeText(words);
      sayCopied(outcome);
    } catch {
      showToCopy(words);
    }
  }

  return el('div', { class: 'send' }, button(label, guarded(send), isMain ? 'primary' : ''), outcome);
}
