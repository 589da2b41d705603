/** Work that leaving the page would stop without a word. */

/** @type {<Result>(work: Promise<Result>) => Promise<Result>} The browser asks before the player leaves meanwhile. */
export function warnOfLeavingDuring(work) {
  const done = new AbortController();
  addEventListener('beforeunload', (event) => event.preventDefault(), { signal: done.signal });
  return work.finally(() => done.abort());
}
