/** The solver's build on the page's own thread: for rulings that must not wait for the worker, and drawn positions. */
import loadBuild from '../../pkg-solver/minesweeper.js';
import { whyNotFetched } from '../download.js';
import { failure } from '../failure.js';
import { explainWait } from '../trouble.js';
import { SOLVER_ADDRESS } from './address.js';

export {
  assumedDensity,
  cellsToPrint,
  decide,
  Game as SolverGame,
  Position,
  puzzleOf,
} from '../../pkg-solver/minesweeper.js';

/** @type {Promise<unknown> | undefined} A second instance would take the place of the first, and of its objects. */
let loading;

export function loadSolver() {
  loading ??= loadBuild({ module_or_path: SOLVER_ADDRESS }).catch(async () => {
    loading = undefined;
    throw (await whyNotFetched(SOLVER_ADDRESS)) ?? failure('not-loaded');
  });
  return loading;
}

/** For what the player is waiting for. */
export const needSolver = () => explainWait(loadSolver(), 'download', 'slow-download');
