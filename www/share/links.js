/** Writes our links. All is in the fragment, which browsers never send to a server. */
import { intoSave } from '../engine/core.js';
import { dailyKind } from '../game/days.js';
import { LONGEST_NAME } from '../game/read-link.js';
import { isFresh } from '../store/provenance.js';
import { plainLine } from '../words/user-text.js';

/** Chat programs and some browsers cut a longer link. */
export const LONGEST_LINK = 30_000;

/**
 * The fragment for a game's mines and its first cell, or for its puzzle.
 * @param {import('../engine/core.js').Game} game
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

/** @param {import('../engine/core.js').Game} game */
export const replaySave = (game) => intoSave(game.rewound(game.state().moves));

/**
 * Whether its player may have known where the mines were, which replay files call UPK.
 * @param {import('../store/provenance.js').Provenance} provenance
 */
export const isKnownBoard = ({ origin, own }) => (own ? !isFresh(origin) : origin === 'retried');

/**
 * What a link says of that. It trusts a first try at a daily, and a race on a board that the player had not seen.
 * @param {import('../store/provenance.js').Provenance} provenance
 */
export function hasSeenBoard(provenance) {
  const { origin, attempt, match } = provenance;
  if (origin === 'daily') return Number(attempt) > 1;
  return isKnownBoard(provenance) && !(origin === 'shared' && match);
}

/** @type {(game: import('../engine/core.js').Game, provenance: import('../store/provenance.js').Provenance) => string} Without a name. */
export const replayFragment = (game, provenance) =>
  `#replay=${replaySave(game)}${provenance.assisted ? '&assisted' : ''}${hasSeenBoard(provenance) ? '&known' : ''}`;

/** @param {string} name Gives what follows a replay's fragment. Mail and chat would mangle percent escapes. */
export function nameInLink(name) {
  const digits = [...new TextEncoder().encode(plainLine(name, LONGEST_NAME))].map((byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  return digits.length > 0 ? `&player=${digits.length}.${digits.join('')}` : '';
}

/** @param {import('../store/provenance.js').Provenance} provenance */
export const dailyFragment = (provenance) => `#${dailyKind(provenance)}=${provenance.day}`;
