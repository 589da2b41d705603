/** The coach, on a board that is not being played. */
import { makeAdviser } from '../coach/adviser.js';

/**
 * Returns what gives the adviser of the dock's panel, which it opens if need be.
 * @param {import('./view.js').View} view
 * @param {string} title
 */
export function adviserOn(view, title) {
  const { board, dock } = view;
  /** @type {ReturnType<typeof makeAdviser> | undefined} */
  let adviser;
  return () => {
    if (adviser && dock.name === 'hint') return adviser;
    // Whatever had the focus under the board is about to be hidden.
    const takesFocus = board.host.root.activeElement?.closest('#idle');
    const panel = dock.open('hint', title);
    adviser = makeAdviser(view, () => dock.dismiss());
    panel.addEventListener('abort', adviser.forget);
    if (takesFocus) dock.focus();
    return adviser;
  };
}
