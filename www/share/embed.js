/** Copies the HTML that puts what a link holds on any web page. */
import { wordsFrom } from '../language.js';
import { selectField } from '../ui/fields.js';
import { el } from '../widgets/dom.js';
import { addressOf, SITE, sendButton } from './send.js';

const t = wordsFrom('share');

/** @typedef {{ label?: string, fragment: () => string, onTaken?: () => void }} Embeddable */

/** @param {Embeddable[]} choices the likeliest first. Without a site there is no script to name, and so no button. */
export function embedButton(choices) {
  if (!SITE) return null;
  let [chosen] = choices;
  function text() {
    const script = el('script', { type: 'module', src: new URL('element.js', SITE).href });
    const board = el('minesweeper-board', { link: addressOf(chosen.fragment()), hint: true });
    return `${script.outerHTML}\n${board.outerHTML}`;
  }
  const sender = sendButton({ label: t('share.embed'), text, onTaken: () => chosen.onTaken?.(), isForPasting: true });
  /** @type {[number, string][]} */
  const names = choices.map(({ label = '' }, at) => [at, label]);
  function choose(/** @type {number} */ at) {
    chosen = choices[at];
    sender.querySelector('.copied')?.remove();
  }
  if (choices.length > 1) sender.append(selectField(t('share.embed.what'), names, 0, choose));
  return sender;
}
