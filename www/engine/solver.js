/** The solver's build on the page's own thread: for rulings that must not wait for the worker, and drawn positions. */
import loadBuild, { Position } from '../../pkg-solver/minesweeper.js';
import { whyNotFetched } from '../download.js';
import { failure } from '../failure.js';
import { explainWait } from '../trouble.js';
import { SOLVER_ADDRESS } from './address.js';

export { decide } from '../../pkg-solver/minesweeper.js';

/** @type {Promise<unknown> | undefined} A second instance would take the place of the first, and of its objects. */
let loading;

export function loadSolver() {
  loading ??= loadBuild({ module_or_path: SOLVER_ADDRESS }).catch(async () => {
    loading = undefined;
    throw (await whyNotFetched(SOLVER_ADDRESS)) ?? failure('not-loaded');
  });
  return loading;
}

/** @type {(level: { width: number, height: number, mines: number, tiles?: Uint8Array | null }) => Promise<Position>} */
export async function newPosition({ width, height, mines, tiles }) {
  await explainWait(loadSolver(), 'download', 'slow-download');
  return new Position(width, height, mines, tiles);
}
