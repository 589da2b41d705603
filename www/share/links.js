/** Our links. All is in the fragment, which browsers never send to a server. */
import { Game } from '../engine/core.js';
import { failure } from '../failure.js';
import { isDay } from '../store/shapes.js';

/** @typedef {{ kind: 'board' | 'replay', save: string } | { kind: 'daily', day: string }} Link */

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
  return fragment('board', board);
}

/** @param {Game} game */
export const replayFragment = (game) => fragment('replay', game.rewound(game.state().moves));

/** @param {string} day */
export const dailyFragment = (day) => `#daily=${day}`;

/** @type {(kind: string, game: Game) => string} */
function fragment(kind, game) {
  const save = game.save();
  game.free();
  return `#${kind}=${save}`;
}

/**
 * Finds a link of ours in an address or in pasted text. Returns null if there is none; throws if it is damaged.
 * @param {string} text
 * @returns {Link | null}
 */
export function readLink(text) {
  // Chat programs escape the equals sign, and leave a sentence's full stop on the end.
  const [, kind, value] = /#(board|replay|daily)(?:=|%3D)([\w-]*(?:\.[\w-]+)?)/i.exec(text) ?? [];
  if (!kind) return null;
  if (kind === 'daily' && isDay(value)) return { kind, day: value };
  if (kind !== 'board' && kind !== 'replay') throw failure('damaged-link');
  try {
    Game.load(value).free();
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
  return { kind, save: value };
}
