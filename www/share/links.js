/** Our links. All is in the fragment, which browsers never send to a server. */
import { Game, intoSave } from '../engine/core.js';
import { failure } from '../failure.js';
import { wordsFrom } from '../language.js';
import { dailyKind } from '../store/days.js';
import { ifSound } from '../store/form.js';
import { isFresh } from '../store/provenance.js';
import { isDay } from '../store/schemas.js';
import { plainLine } from '../ui/user-text.js';

// For the words of its errors.
wordsFrom('jobs');

/** @typedef {{ kind: 'board', save: string } | { kind: 'replay', save: string, assisted: boolean, knownBoard: boolean, player: string | null } | { kind: 'daily' | 'daily-puzzle', day: string } | { kind: 'set' | 'challenge', sealed: string }} Link */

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

/** @type {(game: Game, provenance: import('../store/provenance.js').Provenance) => string} Without a name. */
export const replayFragment = (game, provenance) =>
  `#replay=${replaySave(game)}${provenance.assisted ? '&assisted' : ''}${hasSeenBoard(provenance) ? '&known' : ''}`;

/** As in the engine's files. */
const LONGEST_NAME = 255;

/** @param {string} name Gives what follows a replay's fragment. Mail and chat would mangle percent escapes. */
export function nameInLink(name) {
  const digits = [...new TextEncoder().encode(plainLine(name, LONGEST_NAME))].map((byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  return digits.length > 0 ? `&player=${digits.length}.${digits.join('')}` : '';
}

/** @type {(count: string, digits: string) => string | null} */
function readName(count, digits) {
  const name = digits.length === 2 * Number(count) && ifSound(() => decodeURIComponent(digits.replace(/../g, '%$&')));
  if (typeof name !== 'string') throw failure('damaged-link');
  return plainLine(name, LONGEST_NAME) || null;
}

/** @param {import('../store/provenance.js').Provenance} provenance */
export const dailyFragment = (provenance) => `#${dailyKind(provenance)}=${provenance.day}`;

const CLEAN_LINK =
  /^#(board|replay|daily|daily-puzzle|set|challenge)=([\w-]*(?:\.[\w-]+)?)(&assisted)?(&known)?(?:&player=(\d+)\.([\da-f]*))?$/;

/**
 * Reads a fragment as we write it, and throws if that is damaged. Any other gives null, and is for `findLink` to mend.
 * @param {string} fragment
 * @returns {Link | null}
 */
export function readLink(fragment) {
  const [, kind, value, help, known, count, digits] = CLEAN_LINK.exec(fragment) ?? [];
  if (!kind) return null;
  if ((kind === 'daily' || kind === 'daily-puzzle') && isDay(value)) return { kind, day: value };
  if (kind === 'set' || kind === 'challenge') return { kind, sealed: value };
  if (kind !== 'board' && kind !== 'replay') throw failure('damaged-link');
  try {
    Game.load(value).free();
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
  return kind === 'board'
    ? { kind, save: value }
    : {
        kind,
        save: value,
        assisted: Boolean(help),
        knownBoard: Boolean(known),
        player: count ? readName(count, digits) : null,
      };
}
