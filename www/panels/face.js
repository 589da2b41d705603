/** The face on New game: it holds its breath during a press, sleeps through a pause, and shows how the game ended. */
import { isOver } from '../engine/core.js';
import { byId } from '../ui/dom.js';

/** @param {import('../app.js').App} app */
export function showFace({ board, session }) {
  const face = byId('new-game');

  function show(isPressing = false) {
    const { state, clock, offers } = board.source;
    const atRest = clock.isPaused ? 'asleep' : isPressing && offers.play ? 'breathless' : 'calm';
    const mood = isOver(state) ? String(state.status) : atRest;
    if (mood === face.dataset.mood) return;
    face.dataset.mood = mood;
    byId('mood').setAttribute('href', `#${mood}`);
  }

  // The right button only flags, which risks nothing.
  board.element.addEventListener('pointerdown', ({ button }) => show(button !== 2));
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, () => show());
  board.on('changed', () => show());
  session.on('paused', () => show());
}
