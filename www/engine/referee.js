/** The solver on the page's own thread, for rulings that must not wait for the worker. */
import loadSolver, { decide } from '../../pkg-solver/minesweeper.js';
import { SOLVER_ADDRESS } from './address.js';

export async function loadReferee() {
  await loadSolver({ module_or_path: SOLVER_ADDRESS });
  return decide;
}
