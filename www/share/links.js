/** Our links. All is in the fragment, which browsers never send to a server. */
import { Game, intoSave } from '../engine/core.js';
import { failure } from '../failure.js';
import { isDay } from '../store/shapes.js';

/** @typedef {{ kind: 'board', save: string } | { kind: 'replay', save: string, assisted: boolean } | { kind: 'daily', day: string }} Link */

/**
 * The fragment for a game's mines and its first cell.
 * @param {Game} game
 */
export function boardFragment(game) {
  const { firstCell, opened } = game.state();
  const board = game.rewound(0);
  // A first click on a mine is no start to hand on.
  if (opened > 0) board.play({ action: 'reveal', cell: firstCell }, 0);
  // Nor is one that wins by itself.
  if (board.state().status === 'won') board.undo();
  return `#board=${intoSave(board)}`;
}

/** @param {Game} game */
export const replaySave = (game) => intoSave(game.rewound(game.state().moves));

/** @type {(game: Game, assisted: boolean) => string} */
export const replayFragment = (game, assisted) => `#replay=${replaySave(game)}${assisted ? '&assisted' : ''}`;

/** @param {string} day */
export const dailyFragment = (day) => `#daily=${day}`;

// Chat programs escape the equals sign, and leave a sentence's full stop on the end.
const LINK = /#(board|replay|daily)(?:=|%3D)([\w-]*(?:\.[\w-]+)?)((?:&|%26|&amp;)assisted)?/i;

/**
 * The fragment of a link of ours in pasted text, whole or not.
 * @param {string} text
 */
export const findFragment = (text) => LINK.exec(text)?.[0];

/**
 * Finds a link of ours in an address or in pasted text. Returns null if there is none; throws if it is damaged.
 * @param {string} text
 * @returns {Link | null}
 */
export function readLink(text) {
  const [, kind, value, help] = LINK.exec(text) ?? [];
  if (!kind) return null;
  if (kind === 'daily' && isDay(value)) return { kind, day: value };
  if (kind !== 'board' && kind !== 'replay') throw failure('damaged-link');
  try {
    Game.load(value).free();
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
  return kind === 'board' ? { kind, save: value } : { kind, save: value, assisted: Boolean(help) };
}
