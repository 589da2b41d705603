/** The mines left and the clock, of whatever a board shows. */
import { partOf, setText } from '../widgets/dom.js';

/** @param {import('../board/board.js').Board} board Returns what shows them again, as after a pause. */
export function showCounters(board) {
  const { root, controls, until } = board.host;
  let nextTick = 0;

  /** @type {(id: string, count: string) => void} */
  function setCounter(id, count) {
    partOf(root, id).toggleAttribute('data-long', count.length > (controls.clockTenths ? 4 : 3));
    setText(partOf(root, id), count);
  }

  function showClock() {
    if (until?.aborted) return;
    const { ms, isRunning, isHidden } = board.source.clock;
    const step = controls.clockTenths ? 100 : 1000;
    const shown = (ms - (ms % step)) / 1000;
    setCounter('clock', isHidden ? '' : controls.clockTenths ? board.words.decimal(shown, 1) : String(shown));
    clearTimeout(nextTick);
    if (isRunning) nextTick = window.setTimeout(showClock, step - (ms % step));
  }

  function show() {
    setCounter('mines', String(board.source.state.minesLeft ?? '?'));
    showClock();
  }

  board.on('changed', show);
  board.on('ticked', showClock);
  return show;
}
