/** The face on New game: it holds its breath during a press, sleeps through a pause, and shows how the game ended. */
import { isOver } from '../engine/core.js';
import { partOf } from '../widgets/dom.js';

/** @param {import('../board/board.js').Board} board Returns what shows it again, as after a pause. */
export function showFace(board) {
  const { root, until: signal } = board.host;
  const face = partOf(root, 'new-game');

  function show(isPressing = false) {
    const { state, clock, offers } = board.source;
    const atRest = clock.isPaused ? 'asleep' : isPressing && offers.play ? 'breathless' : 'calm';
    const mood = isOver(state) ? String(state.status) : atRest;
    if (mood === face.dataset.mood) return;
    face.dataset.mood = mood;
    partOf(root, 'mood').setAttribute('href', `#${mood}`);
  }

  // The right button only flags, which risks nothing.
  board.element.addEventListener('pointerdown', ({ button }) => show(button !== 2));
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, () => show(), { signal });
  board.on('changed', () => show());
  return show;
}
