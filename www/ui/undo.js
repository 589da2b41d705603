import { t } from '../language.js';
import { guarded, notify } from './notices.js';

/**
 * For removing things from a dialog's list without asking. Returns what to call with each removed item; one Undo
 * brings back all of them, for as long as the dialog is open.
 * @template Item
 * @param {(count: number) => string} notice
 * @param {(items: Item[]) => unknown} bringBack
 * @returns {(item: Item) => void}
 */
export function offerUndo(notice, bringBack) {
  /** @type {Item[]} */
  const removed = [];
  let withdraw = () => {};
  return (item) => {
    removed.push(item);
    withdraw();
    const undo = guarded(() => bringBack(removed.splice(0)));
    withdraw = notify(notice(removed.length), { action: [t('undo'), undo], lasting: true, outlives: false });
  };
}
