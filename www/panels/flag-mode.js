/** Flag mode: keeps the board, its button and its help in step with the player's choice. */
import { howToPress } from '../board/presses.js';
import { t } from '../language.js';
import { settings, settingsEvents } from '../store/settings.js';
import { hasTouch } from '../ui/device.js';
import { byId } from '../ui/dom.js';
import { admitsPress, isEcho } from '../ui/gate.js';
import { nudge } from '../ui/notices.js';

/** @param {import('../app.js').App} app Returns the command that switches it. */
export function wireFlagMode({ session, board }) {
  // Swapping tap and hold makes Flag mode the usual state.
  function followFlagMode() {
    board.flagMode = session.flagMode !== settings.swapTapAndHold;
  }
  // A mouse flags by its right button, so it needs no Flag mode button. Once used, that stays on show.
  const showButton = () => byId('app').toggleAttribute('data-flag-tool', true);
  if (hasTouch()) showButton();
  board.on('flagMode', () => {
    showButton();
    const [help, key] = [byId('grid-help'), /** @type {const} */ (`board.help.${board.flagMode ? 'flag' : 'open'}`)];
    [help.dataset.text, help.textContent] = [key, t(key)];
    byId('flag-mode').setAttribute('aria-pressed', String(board.flagMode));
  });
  session.on('flagMode', followFlagMode);
  session.on('replaced', followFlagMode);
  settingsEvents.on('change', followFlagMode);
  followFlagMode();

  return function switchFlagMode() {
    if (!board.offersFlagMode) return;
    session.flagMode = board.flagMode === settings.swapTapAndHold;
    nudge(howToPress(board), 2500);
  };
}

/**
 * A browser sends no click while another finger is down, and that finger may be about to open a mine. So the command
 * runs as the finger lands, and again, to take it back, if that was the start of a swipe. Returns it as it should run on a
 * click.
 * @param {HTMLElement} control
 * @param {() => void} command that switches something
 */
export function actOnTouch(control, command) {
  let hasActed = false;
  control.addEventListener('pointerdown', (event) => {
    hasActed = event.pointerType === 'touch' && admitsPress(event);
    if (hasActed) command();
  });
  /** @param {PointerEvent} event */
  function takeBackIfSwiped({ type, clientX, clientY }) {
    if (!hasActed || (type === 'pointerup' && control.contains(document.elementFromPoint(clientX, clientY)))) return;
    hasActed = false;
    command();
  }
  control.addEventListener('pointerup', takeBackIfSwiped);
  control.addEventListener('pointercancel', takeBackIfSwiped);
  return (/** @type {MouseEvent} */ click) => (hasActed && isEcho(click)) || command();
}
