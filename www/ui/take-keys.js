/** @type {(actionFor: (event: KeyboardEvent) => (() => void) | undefined, signal: AbortSignal) => void} Ahead of the page's commands. */
export function takeKeys(actionFor, signal) {
  /** @param {KeyboardEvent} event */
  function hear(event) {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog');
    const action = !isInDialog && !event.altKey && !event.defaultPrevented && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  document.addEventListener('keydown', hear, { signal, capture: true });
}
