/** Keeps the board's Flag mode in step with the player's choice. */
import { showFlagSwitch } from '../frame/flag-switch.js';
import { settings, settingsEvents } from '../store/settings.js';

/** @param {import('../app.js').App} app Returns the command that switches it. */
export function wireFlagMode({ session, board }) {
  // Swapping tap and hold makes Flag mode the usual state.
  const command = showFlagSwitch(board, (isOn) => {
    session.flagMode = isOn !== settings.swapTapAndHold;
  });
  function followFlagMode() {
    board.flagMode = session.flagMode !== settings.swapTapAndHold;
  }
  session.on('flagMode', followFlagMode);
  session.on('replaced', followFlagMode);
  settingsEvents.on('change', followFlagMode);
  followFlagMode();
  return command;
}
