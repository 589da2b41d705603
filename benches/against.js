/**
 * The engine on squares, beside another build of it, taking turns in one run.
 * `npm run bench -- against FOLDER`, where the folder is the other build's `pkg/`
 */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as own from '../pkg/minesweeper.js';
import { fail } from '../scripts/lib/project.js';
import { LEVELS } from '../www/game/levels.js';
import { hardware, printTable, processorTime } from './lib/measure.js';
import { nextCells, play } from './lib/player.js';

/** @typedef {typeof own} Engine */

const ROUNDS = 21;

/** @param {number} count */
const seeds = (count) => Array.from({ length: count }, (_, at) => `against ${at}`);

/** @type {(engine: Engine, mines: number, read: (game: own.Game) => unknown) => void} */
function openLargest({ Game }, mines, read) {
  const game = new Game({ width: 1000, height: 1000, mines, seed: 'against' });
  game.reveal(500, 500);
  read(game);
  game.free();
}

/** @returns {Record<string, (engine: Engine) => unknown>} */
function workOnSquares() {
  /** @type {string[]} */
  const positions = [];
  for (const seed of seeds(30)) {
    play({ ...LEVELS.expert, seed }, 15, 8, (position) => {
      positions.push(position);
      return nextCells(position).cells;
    });
  }
  return {
    '300 no-guess Expert boards': ({ dealBoard }) =>
      seeds(300).map((seed) => dealBoard({ ...LEVELS.expert, deal: 'no-guess', seed }, 15, 8)),
    'Odds through 30 Expert games': ({ probabilities }) => positions.map((position) => probabilities(position)),
    'Hints through them': ({ hint }) => positions.map((position) => hint(position)),
    'Best moves through them': ({ bestMove }) => positions.map((position) => bestMove(position)),
    '10 puzzles of tier 3': ({ puzzle }) => seeds(10).map((seed) => puzzle({ tier: 3, seed })),
    'A flood of a million cells': (engine) => openLargest(engine, 1, () => {}),
    'Dealing a million cells, and their 3BV': (engine) => openLargest(engine, 150_000, (game) => game.summary()),
  };
}

/** @param {string[]} args */
export async function run([folder]) {
  if (!folder) fail('Name the folder that holds the other build of the engine.');
  /** @type {Engine} */
  const other = await import(pathToFileURL(resolve(folder, 'minesweeper.js')).href);
  other.initSync({ module: readFileSync(resolve(folder, 'minesweeper_bg.wasm')) });
  const rows = Object.entries(workOnSquares()).map(([name, work]) => {
    const rounds = Array.from({ length: ROUNDS }, () =>
      [own, other].map((engine) => processorTime(() => work(engine))),
    );
    const [now, then] = [0, 1].map((build) => Math.min(...rounds.map((times) => times[build])));
    return [name, now, then, now / then];
  });
  console.log(`${hardware()}\n`);
  printTable([`Least ms of ${ROUNDS} rounds`, 'This build', 'The other', 'Ratio'], rows);
}
