/** Parts of the page that are fetched when they are first wanted, and then stay. */
import { notifyErrorOnce } from './notices.js';

/**
 * Returns what looks whether the part is wanted yet. After a failure, it waits for the connection to come back.
 * @type {(isWanted: () => unknown, add: () => Promise<unknown>) => () => void}
 */
export function whenWanted(isWanted, add) {
  let isAsked = false;
  function retry() {
    isAsked = false;
    look();
  }
  function look() {
    if (isAsked || !isWanted()) return;
    isAsked = true;
    add().catch((error) => {
      notifyErrorOnce(error);
      addEventListener('online', retry, { once: true });
    });
  }
  return look;
}
