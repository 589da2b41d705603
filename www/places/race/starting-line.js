/** The position from which a race starts. */
import { inspect, isOver } from '../../engine/core.js';

/** @param {{ save: string }} record A game that its first click ended leaves nothing to race. */
export const canRace = ({ save }) =>
  inspect(save, (game) => {
    const { status, puzzle, firstCell } = game.state();
    if (!isOver({ status }) || puzzle || firstCell === null) return false;
    return inspect(opened(game), (start) => start.state().status === 'playing');
  });

/** @param {import('../../engine/core.js').Game} game Gives another on its board, with its first cell open. */
export function opened(game) {
  const start = game.restarted();
  start.playDecided({ action: 'reveal', cell: game.state().firstCell }, { ruling: null, mineCells: null }, 0);
  return start;
}

/** @param {string} save Games with the same mines and first cell have one key. A puzzle, or one yet to begin, has none. */
export const boardKey = (save) =>
  inspect(save, (game) => {
    const { firstCell, puzzle } = game.state();
    return firstCell === null || puzzle ? null : inspect(opened(game), (start) => start.fingerprint());
  });
