/** For tools that give keys a meaning of their own, ahead of the page's commands. A dialog keeps its keys. */

/** @type {(hear: (event: KeyboardEvent) => void, until: AbortSignal) => void} */
function listenFirst(hear, until) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog');
    if (!isInDialog && !event.altKey) hear(event);
  }
  document.addEventListener('keydown', listener, { signal: until, capture: true });
}

/** @type {(actionFor: (event: KeyboardEvent) => (() => void) | undefined, until: AbortSignal) => void} */
export function takeKeys(actionFor, until) {
  listenFirst((event) => {
    const action = !event.defaultPrevented && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }, until);
}

/** @type {(take: (digit: number, event: KeyboardEvent) => void, until: AbortSignal) => void} Also to those that were taken. */
export function listenToDigits(take, until) {
  listenFirst((event) => {
    if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey) take(Number(event.key), event);
  }, until);
}
