/** The switch for Flag mode, and the board's help, which both follow the board. */
import { howToPress } from '../board/presses.js';
import { hasTouch } from '../widgets/device.js';
import { partOf } from '../widgets/dom.js';

/** @typedef {import('../board/board.js').Board} Board */

/** @type {(board: Board, setFlagMode: (isOn: boolean) => void) => () => void} Returns the command that switches it. */
export function showFlagSwitch(board, setFlagMode) {
  const { root, nudge } = board.host;
  const [control, help] = [partOf(root, 'flag-mode'), partOf(root, 'grid-help')];
  // A mouse flags by its right button, so it needs no switch. Once used, that stays on show.
  const showButton = () => partOf(root, 'app').toggleAttribute('data-flag-tool', true);
  if (hasTouch()) showButton();
  board.on('changed', () => control.toggleAttribute('hidden', !board.source.offers.flags));
  board.on('flagMode', () => {
    showButton();
    const key = /** @type {const} */ (`board.help.${board.flagMode ? 'flag' : 'open'}`);
    [help.dataset.text, help.textContent] = [key, board.words.t(key)];
    control.setAttribute('aria-pressed', String(board.flagMode));
  });

  return function switchFlagMode() {
    if (!board.offersFlagMode) return;
    setFlagMode(!board.flagMode);
    nudge(howToPress(board), 2500);
  };
}

/**
 * A browser sends no click while another finger is down, and that finger may be about to open a mine. So the command
 * runs as the finger lands, and again, to take it back, if that was the start of a swipe. Returns it as it should run on a
 * click.
 * @param {Board['host']} host
 * @param {HTMLElement} control
 * @param {() => void} command that switches something
 */
export function actOnTouch({ root, gate }, control, command) {
  let hasActed = false;
  control.addEventListener('pointerdown', (event) => {
    hasActed = event.pointerType === 'touch' && gate.admitsPress(event);
    if (hasActed) command();
  });
  /** @param {PointerEvent} event */
  function takeBackIfSwiped({ type, clientX, clientY }) {
    if (!hasActed || (type === 'pointerup' && control.contains(root.elementFromPoint(clientX, clientY)))) return;
    hasActed = false;
    command();
  }
  control.addEventListener('pointerup', takeBackIfSwiped);
  control.addEventListener('pointercancel', takeBackIfSwiped);
  return (/** @type {MouseEvent} */ click) => (hasActed && gate.isEcho(click)) || command();
}
