/** A whole proof as a numbered list, in which any step can be chosen. */
import { el, fill } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { withLetters } from './figure.js';
import { textOf } from './proof-sentences.js';

const wordsOn = wordsWith('hints');

/** @typedef {import('./pages.js').Page} Page */

/** Deeper suppositions would leave their words no room. */
const DEEPEST_INDENT = 4;

/**
 * Lends the list to the dock's sheet. Returns what lights a page in it.
 * @param {import('./pager.js').Where} where
 * @param {import('./pages.js').Proof} proof
 * @param {{ choose: (step: Page) => void, until: AbortSignal }} how
 */
export function listSteps({ board, dock }, { title, steps, isVeiled }, { choose, until }) {
  const [{ t }, { namePlace }] = [wordsOn(board), board];
  const [name, counter] = [el('span'), el('span', { class: 'quiet' })];
  const list = el('ol', { class: 'proof' });
  let reached = 0;
  dock.addSheet(t('steps'), [el('h3', { class: 'proof-title' }, name, counter), list], { standsBeside: true, until });

  /** @param {Page} page */
  return (page) => {
    const at = steps.indexOf(page);
    reached = Math.max(reached, at + 1);
    name.textContent = title(namePlace);
    counter.textContent = at < 0 ? '' : t('steps.at', { n: at + 1, of: steps.length });
    const items = steps.slice(0, isVeiled ? reached : undefined).map((step, number) => {
      const words = el('span', {}, ...withLetters(textOf(step.text, namePlace)));
      const attributes = { id: `step-${number + 1}`, type: 'button', 'aria-current': number === at && 'step' };
      const chooser = el(
        'button',
        { ...attributes, onclick: () => choose(step) },
        el('b', {}, `${number + 1} `),
        words,
      );
      words.style.setProperty('--depth', String(Math.min(step.depth ?? 0, DEEPEST_INDENT)));
      return el('li', {}, chooser);
    });
    fill(list, ...items);
    if (at < 0) return;
    // Not `scrollIntoView`, which would move the page too. A step that is in sight stays where it is.
    const [box, view] = [items[at].getBoundingClientRect(), list.getBoundingClientRect()];
    if (box.top < view.top || box.bottom > view.bottom)
      list.scrollTop += box.top - view.top - Math.max(0, view.height - box.height) / 2;
  };
}
