import { t } from '../language.js';
import { guarded, notify } from './notices.js';

/**
 * For removing things from a dialog's list without asking. Returns what to call with each removed item; one Undo
 * brings back all of them, for as long as the dialog is open.
 * @template Item
 * @param {string} key of the notice, which is told their number as `n`
 * @param {(items: Item[]) => unknown} bringBack
 * @returns {(item: Item) => void}
 */
export function offerUndo(key, bringBack) {
  /** @type {Item[]} */
  const removed = [];
  let withdraw = () => {};
  return (item) => {
    removed.push(item);
    withdraw();
    const undo = guarded(() => bringBack(removed.splice(0)));
    withdraw = notify(t(key, { n: removed.length }), { action: [t('undo'), undo], lasting: true, outlives: false });
  };
}
