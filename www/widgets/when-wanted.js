/** Parts that are fetched when they are first wanted, and then stay. */

/**
 * Returns what looks whether the part is wanted yet. After a failure, it waits for the connection to come back.
 * @type {(isWanted: () => unknown, add: () => Promise<unknown>, onFailure: (error: unknown) => void, until?: AbortSignal) => () => void}
 */
export function whenWanted(isWanted, add, onFailure, until) {
  let isAsked = false;
  function retry() {
    isAsked = false;
    look();
  }
  function look() {
    if (isAsked || !isWanted()) return;
    isAsked = true;
    add().catch((error) => {
      onFailure(error);
      addEventListener('online', retry, { once: true, signal: until });
    });
  }
  return look;
}
