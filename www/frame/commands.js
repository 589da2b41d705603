/** What the buttons and keys around a board do: whatever its source offers. */
import { commandFor } from '../board/keys.js';
import { isOpened } from '../engine/core.js';
import { partOf, setUsable } from '../widgets/dom.js';
import { actOnTouch } from './flag-switch.js';

/**
 * @typedef {import('../board/board.js').Board} Board
 * @typedef {Partial<Record<import('../board/keys.js').Command, () => unknown>>} Commands
 */

/** @param {Board} board */
function sayStatus({ source: { state, caption, clock, status }, words: { t, commaList }, host }) {
  const cells = Math.max(0, state.tiles.length - caption.level.mines - state.tiles.filter(isOpened).length);
  const time = !clock.isHidden && t('said.seconds', { n: Math.floor(clock.ms / 1000) });
  host.nudge(status ?? commaList(t('said.status', { left: Number(state.minesLeft), cells }), time), 4000);
}

/**
 * Returns the listener for keys. They work wherever the focus is, and a control keeps only those that work it.
 * @param {Board} board
 * @param {Commands & { flagMode: () => void }} own those that only the host knows
 * @param {() => void} focusBoard
 */
export function wireFrame(board, own, focusBoard) {
  const { root, controls, guarded } = board.host;
  const pause = () => board.source.offers.pause?.();
  const newGame = guarded(() => board.source.offers.restart?.());
  const hint = guarded(() => board.source.offers.hint?.());
  /** @type {Commands} */
  const commands = { ...own, pause, newGame, hint, status: () => sayStatus(board) };

  /** @type {Record<string, (click: MouseEvent) => unknown>} */
  const buttons = {
    // A double click would skip two puzzles, and take away the offer to go back to the first.
    'new-game': (click) => click.detail < 2 && newGame(),
    pause,
    hint,
    'flag-mode': actOnTouch(board.host, partOf(root, 'flag-mode'), own.flagMode),
  };
  for (const [id, command] of Object.entries(buttons)) {
    root.getElementById(id)?.addEventListener('click', (event) => {
      command(event);
      // After a click with the pointer, the next key is meant for the board and not for this button.
      if (event.detail > 0) focusBoard();
    });
  }
  board.on('changed', () => {
    setUsable(partOf(root, 'hint'), board.source.offers.hint);
    setUsable(partOf(root, 'new-game'), board.source.offers.restart);
  });

  return (/** @type {KeyboardEvent} */ event, /** @type {Element} */ target) => {
    const isPress = [' ', 'Enter'].includes(event.key) && target.matches('button, input, select, summary');
    const isScroll = /^(Arrow|Page|Home|End)/.test(event.key) && target.closest('[type=range], select, #sheet');
    if (isPress || isScroll) return;
    const name = event.ctrlKey ? undefined : commandFor(event, controls);
    const command = name && commands[name];
    if (!command) return board.pressKey(event);
    event.preventDefault();
    if (event.repeat) return;
    // Or the next Enter would press whichever button had the focus.
    if (name === 'newGame') focusBoard();
    command();
  };
}
