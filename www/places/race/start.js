/** Starting a race against a finished game. */
import { inspect, isOver } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { wordsFrom } from '../../language.js';
import { newSavedGame } from '../../store/game.js';
import { focusBoard } from '../../ui/dom.js';
import { isolated } from '../../ui/user-text.js';
import { paceOf } from './ghost.js';

const t = wordsFrom('play');

/** @param {{ save: string }} record A game that its first click ended leaves nothing to race. */
export const canRace = ({ save }) =>
  inspect(save, (game) => {
    const { status, puzzle, firstCell } = game.state();
    if (!isOver({ status }) || puzzle || firstCell === null) return false;
    return inspect(opened(game), (start) => start.state().status === 'playing');
  });

/** @param {import('../../store/provenance.js').GameRecord} record */
export const wasHelped = ({ save, provenance }) =>
  provenance.assisted || inspect(save, (game) => game.aids().length > 0);

/** @param {import('../../engine/core.js').Game} game Gives another on its board, with its first cell open. */
function opened(game) {
  const start = game.restarted();
  start.playDecided({ action: 'reveal', cell: game.state().firstCell }, { ruling: null, mineCells: null }, 0);
  return start;
}

/** @param {import('../../store/game.js').Ghost} ghost */
export const ghostName = ({ player, own }) => (player ? isolated(player) : t(own ? 'race.own-ghost' : 'race.ghost'));

/**
 * The board stays covered, and the clock still, until the player starts.
 * @type {(app: import('../../app.js').App, save: string, ghost: import('../../store/game.js').Ghost, origin: 'shared' | 'retried') => void}
 */
export function playRace(app, save, ghost, origin) {
  const standing = { ghost, givenMoves: 0, ownMoves: 1, paused: true, flagMode: app.session.flagMode };
  app.play(newSavedGame(inspect(save, opened), { origin }, standing));
  focusBoard();
}

/** @type {(app: import('../../app.js').App, record: import('../../store/provenance.js').GameRecord, origin: 'shared' | 'retried', signal: AbortSignal) => Promise<void>} */
export async function startRace(app, record, origin, signal) {
  const [{ id, save }, { player, own }] = [record, record.provenance];
  const pace = paceOf(
    await runJob('pace', [save], { signal }),
    inspect(save, (game) => game.summary().bbbv),
  );
  signal.throwIfAborted();
  playRace(app, save, { id, player, own, wasHelped: wasHelped(record), ...pace }, origin);
}
