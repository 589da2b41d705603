/** Our links. All is in the fragment, which browsers never send to a server. */
import { Game, intoSave } from '../engine/core.js';
import { failure } from '../failure.js';
import { dailyKind } from '../store/days.js';
import { isKnownBoard } from '../store/provenance.js';
import { isDay } from '../store/schemas.js';

/** @typedef {{ kind: 'board', save: string } | { kind: 'replay', save: string, assisted: boolean, knownBoard: boolean } | { kind: 'daily' | 'daily-puzzle', day: string }} Link */

/**
 * The fragment for a game's mines and its first cell, or for its puzzle.
 * @param {Game} game
 * @param {number | null} [startCell] where to begin, if the game has not
 */
export function boardFragment(game, startCell = null) {
  const { firstCell, opened } = game.state();
  const board = game.restarted();
  // A first click that hit a mine is left out of the link.
  const cell = opened > 0 ? firstCell : startCell;
  if (cell !== null) board.play({ action: 'reveal', cell }, 0);
  // So is one that wins by itself.
  if (board.state().status === 'won') board.undo();
  return `#board=${intoSave(board)}`;
}

/** @param {Game} game */
export const replaySave = (game) => intoSave(game.rewound(game.state().moves));

/** @type {(game: Game, provenance: import('../store/provenance.js').Provenance) => string} */
export const replayFragment = (game, provenance) =>
  `#replay=${replaySave(game)}${provenance.assisted ? '&assisted' : ''}${isKnownBoard(provenance) ? '&known' : ''}`;

/** @param {import('../store/provenance.js').Provenance} provenance */
export const dailyFragment = (provenance) => `#${dailyKind(provenance)}=${provenance.day}`;

const CLEAN_LINK = /^#(board|replay|daily|daily-puzzle)=([\w-]*(?:\.[\w-]+)?)(&assisted)?(&known)?$/;

/**
 * Reads a fragment as we write it, and throws if that is damaged. Any other gives null, and is for `findLink` to mend.
 * @param {string} fragment
 * @returns {Link | null}
 */
export function readLink(fragment) {
  const [, kind, value, help, known] = CLEAN_LINK.exec(fragment) ?? [];
  if (!kind) return null;
  if ((kind === 'daily' || kind === 'daily-puzzle') && isDay(value)) return { kind, day: value };
  if (kind !== 'board' && kind !== 'replay') throw failure('damaged-link');
  try {
    Game.load(value).free();
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
  return kind === 'board'
    ? { kind, save: value }
    : { kind, save: value, assisted: Boolean(help), knownBoard: Boolean(known) };
}
