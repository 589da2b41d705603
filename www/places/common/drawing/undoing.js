/** The buttons and keys that step back and forth through a drawing's changes. */
import { commandFor, keyOf } from '../../../board/keys.js';
import { wordsFrom } from '../../../language.js';
import { settings } from '../../../store/settings.js';
import { announce, nudge } from '../../../ui/notices.js';
import { takeKeys } from '../../../ui/take-keys.js';
import { iconButton, setUsable } from '../../../widgets/dom.js';

const t = wordsFrom('analysis');

/** @typedef {import('./drawing.js').Drawing} Drawing */

/** @type {(drawing: Drawing, way: 'undo' | 'redo') => void} */
const step = (drawing, way) => (drawing[way]() ? announce(t(`done.${way}`)) : nudge(t(`nothing.${way}`)));

/** @type {(drawing: Drawing, until: AbortSignal) => HTMLElement[]} */
export function undoButtons(drawing, until) {
  const [undo, redo] = /** @type {const} */ (['undo', 'redo']).map((way) =>
    iconButton(way, t(way), () => step(drawing, way)),
  );
  function follow() {
    setUsable(undo, drawing.canUndo);
    setUsable(redo, drawing.canRedo);
  }
  drawing.on('edited', follow, until);
  follow();
  return [undo, redo];
}

/** @param {KeyboardEvent} event */
function wayOf(event) {
  const key = keyOf(event);
  if (!event.ctrlKey && !event.metaKey) return commandFor(event, settings) === 'undo' ? 'undo' : undefined;
  return key === 'y' || (key === 'z' && event.shiftKey) ? 'redo' : key === 'z' ? 'undo' : undefined;
}

/** @type {(drawing: Drawing, until: AbortSignal) => void} */
export const listenToUndoKeys = (drawing, until) =>
  takeKeys((event) => {
    const way = wayOf(event);
    return way && (() => step(drawing, way));
  }, until);
