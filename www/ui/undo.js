import { t } from '../language.js';
import { guarded, notify } from './notices.js';

/**
 * For removing things from a list without asking. Returns what to call with removed items; one Undo
 * brings back all of them, for as long as the player stays on its page.
 * @template {{ id: string }} Item
 * @param {(count: number) => string} notice
 * @param {(items: Item[]) => unknown} bringBack
 * @returns {(...items: Item[]) => void}
 */
export function offerUndo(notice, bringBack) {
  /** @type {Map<string, Item>} By id, since a double click can remove one twice. */
  const removed = new Map();
  let withdraw = () => {};
  const undo = guarded(() => {
    const items = [...removed.values()];
    removed.clear();
    return bringBack(items);
  });
  return (...items) => {
    for (const item of items) removed.set(item.id, item);
    withdraw();
    withdraw = notify(notice(removed.size), { action: [t('undo'), undo], lasting: true });
  };
}
