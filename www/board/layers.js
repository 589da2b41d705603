/** What is drawn over the cells. Each layer has one owner, and none can wipe another's. All is in board coordinates. */
import { isOpened } from '../engine/core.js';
import { Overlay } from './overlay.js';

/**
 * @typedef {import('./marks.js').Mark} Mark
 * @typedef {object} Layer
 * @property {Map<number, Mark>} [marks] by cell
 * @property {Map<number, string>} [notes] by cell, what a diagram adds to its name
 * @property {Set<number>} [lit] the cells that a number counts. They light up over their marks
 * @property {Float64Array} [odds] by cell
 * @property {number | null} [sharedOdds] a chance that many cells have, and that is not written on each
 * @property {Uint8Array} [numbers] by cell, how its number stands with its flags
 * @property {[x: number, y: number][]} [trail] a recorded pointer's last places, as the board's geometry measures
 * @property {boolean} [isProof] while one is shown, no trail is
 */

/** From the bottom up. */
const ORDER = /** @type {const} */ ([
  'numbers',
  'start',
  'dealing',
  'verdict',
  'odds',
  'editor',
  'answer',
  'grade',
  'question',
  'pencil',
  'slip',
  'watch',
  'review',
  'shortest',
  'exercise',
  'hint',
  'counted',
  'trail',
]);

/**
 * Replaces what one layer draws. Showing a source clears them all.
 * @type {(board: import('./board.js').Board, name: (typeof ORDER)[number], layer: Layer | null) => void}
 */
export function setLayer({ renderer, grid, words }, name, layer) {
  const [before, at] = [renderer.overlay ?? new Overlay(words), ORDER.indexOf(name)];
  if (!layer && !before.layers[at]) return;
  const after = new Overlay(words, Object.assign([...before.layers], { [at]: layer ?? undefined }));
  renderer.setOverlay(after, after.cellsUnlike(before));
  grid.relabel((cell) => after.renames(before, cell));
}

/** @type {(tiles: Uint8Array, cell?: number | null) => Map<number, Mark>} Lights the cell of a move, if there is one. */
export const pointingAt = (tiles, cell) =>
  new Map(typeof cell === 'number' ? [[cell, isOpened(tiles[cell]) ? 'clue' : 'subject']] : []);
