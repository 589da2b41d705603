/** Rulings on the page's own thread, so that a move under fair rules is drawn in the next frame like any other. */
import { load } from '../download.js';
import { isFair } from '../engine/core.js';

/** @typedef {import('../engine/core.js').Options} Options */

/** On a larger board a ruling could hold up the page, so the worker makes it. */
const MOST_CELLS = 2500;

/** @type {typeof import('../../pkg/minesweeper.js').decide | undefined} */
let decide;
let isAskedFor = false;

/** @param {Options} options */
export const isRuledHere = (options) => isFair(options) && options.width * options.height <= MOST_CELLS;

/** Until it has come, or if it cannot, the worker gives the same rulings, and says so if that fails too. */
export async function fetchReferee() {
  if (isAskedFor) return;
  isAskedFor = true;
  try {
    decide = await (await load(import('../engine/referee.js'))).loadReferee();
  } catch {
    isAskedFor = false;
  }
}

/**
 * Undefined where the worker has to decide.
 * @param {{ options: Options, saved: { save: string } }} session
 * @param {import('../engine/core.js').Click} click
 */
export const decideHere = ({ options, saved }, click) =>
  isRuledHere(options) ? decide?.(saved.save, click) : undefined;
