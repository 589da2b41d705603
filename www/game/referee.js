/** Rulings on the page's own thread, so that a move under fair rules or in a puzzle is drawn in the next frame like any other. */
import { load } from '../download.js';
import { isFair } from '../engine/core.js';

/** @typedef {import('./click-queue.js').LiveGame} Session */

/** On a larger board a ruling could hold up the page, so the worker makes it. */
const MOST_CELLS = 2500;

/** @type {typeof import('../../pkg/minesweeper.js').decide | undefined} */
let decide;
let isAskedFor = false;

/** @param {Session} session */
export const needsReferee = ({ options, state }) => isFair(options) || state.puzzle !== null;

/** @param {Session} session */
export const isRuledHere = (session) => needsReferee(session) && session.state.tiles.length <= MOST_CELLS;

/** Until it has come, or if it cannot, the worker gives the same rulings, and says so if that fails too. */
export async function fetchReferee() {
  if (isAskedFor) return;
  isAskedFor = true;
  try {
    const solver = await load(import('../engine/solver.js'));
    await solver.loadSolver();
    decide = solver.decide;
  } catch {
    isAskedFor = false;
  }
}

/**
 * Undefined where the worker has to decide.
 * @param {Session} session
 * @param {import('../engine/core.js').Click} click
 */
export const decideHere = (session, click) => (isRuledHere(session) ? decide?.(session.saved.save, click) : undefined);
