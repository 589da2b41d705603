/** For tools that give the digit keys a meaning of their own, ahead of the page's commands. */

/** @type {(take: (digit: number, event: KeyboardEvent) => void, until: AbortSignal) => void} Not in a dialog, where they are typed. */
export function listenToDigits(take, until) {
  /** @param {KeyboardEvent} event */
  function hear(event) {
    const isTyping = event.target instanceof Element && event.target.closest('dialog');
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    take(Number(event.key), event);
  }
  document.addEventListener('keydown', hear, { signal: until, capture: true });
}
