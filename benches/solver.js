/** No-guess dealing and exact probabilities: our wasm beside native peers. `npm run bench -- solver` */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { deal, dealBoard, probabilities } from '../pkg/minesweeper.js';
import { which } from '../scripts/lib/programs.js';
import { root, say } from '../scripts/lib/project.js';
import { figure, hardware, printTable, processorTime, summarise, time } from './lib/measure.js';
import { nextCells, play } from './lib/player.js';

/** @typedef {import('./lib/measure.js').Summary} Summary */

/** Each side gets the least of this many runs on a position. */
const RUNS = 3;

const BOARDS = [
  { width: 9, height: 9, mines: 10, count: 1000 },
  { width: 16, height: 16, mines: 40, count: 1000 },
  { width: 30, height: 16, mines: 99, count: 1000 },
  { width: 30, height: 20, mines: 130, count: 300 },
  { width: 30, height: 16, mines: 170, count: 100 },
  { width: 100, height: 100, mines: 2000, count: 30 },
  { width: 200, height: 200, mines: 8000, count: 5 },
];

/** Where the reference positions are absent, each set is made of games stopped at their `guess`th guess. */
const POSITIONS = [
  { name: 'guess', width: 30, height: 16, mines: 99, count: 100, guess: 2 },
  { name: 'big50', width: 50, height: 50, mines: 600, count: 15, guess: 8 },
  { name: 'big100', width: 100, height: 100, mines: 2200, count: 6, guess: 8 },
];

/** Numbers on every second row and column. With 170 mines, half of the covered cells of 21×21 hold one. */
const LATTICES = [
  { width: 16, height: 16, mines: 55, count: 20 },
  { width: 30, height: 16, mines: 113, count: 20 },
  { width: 21, height: 21, mines: 84, count: 20 },
  { width: 21, height: 21, mines: 120, count: 20 },
  { width: 21, height: 21, mines: 170, count: 20 },
  { width: 30, height: 30, mines: 204, count: 20 },
];

export async function run() {
  console.log(`${hardware()}. Times are milliseconds: median / mean / p99.\n`);
  const headings = ['Ours, wasm', 'Peer, native', 'Ratio of medians', 'Ratio of means'];
  say('No-guess boards, beside sgt-mines');
  const mines = which('sgt-mines') ?? ['/usr/games/sgt-mines'].find(existsSync);
  if (!mines) say('sgt-mines is missing, so it is left out. On Debian: apt install sgt-puzzles');
  printTable(
    ['No-guess board', ...headings],
    BOARDS.map((board) => compareDealing(board, mines)),
  );

  say('Probabilities, beside ms-toollib');
  const python = ['python3', 'python'].find((name) => spawnSync(name, ['-c', 'import ms_toollib']).status === 0);
  if (!python) say('ms-toollib is missing, so it is left out: pip install ms-toollib');
  const reference = join(root, '..', 'shared', 'positions.jsonl');
  const lines = existsSync(reference) ? readFileSync(reference, 'utf8').trim().split('\n') : null;
  const entries = lines?.map((line) => JSON.parse(line));
  const rows = POSITIONS.map((set) => {
    const given = entries?.filter(({ name }) => name.startsWith(`${set.name}-`)).map(({ position }) => position);
    return compareProbabilities(set, given ?? playUntilStuck(set), python);
  });
  printTable([entries ? 'Reference positions' : 'Generated positions', ...headings], rows);

  say('Lattices, in processor time');
  printTable(['Lattice', 'Counted', 'Median', 'Slowest, counted or refused'], LATTICES.map(timeLattices));
}

/** @param {(typeof LATTICES)[number]} set */
function timeLattices({ width, height, mines, count }) {
  const runs = Array.from({ length: count }, (_, number) => {
    const position = lattice(width, height, mines, `lattice-${number}`);
    let isCounted = true;
    const ms = processorTime(() => {
      try {
        probabilities(position);
      } catch (error) {
        if (/** @type {{ code?: string }} */ (error).code !== 'too-complex') throw error;
        isCounted = false;
      }
    });
    return { ms, isCounted };
  });
  const counted = runs.filter(({ isCounted }) => isCounted);
  const { median, max } = summarise(runs.map(({ ms }) => ms));
  return [`${width}×${height}/${mines}`, `${counted.length} of ${count}`, median, max];
}

/**
 * Every cell of odd row and column shows a number, since none of them is dealt a mine.
 * @param {number} width
 * @param {number} height
 * @param {number} mines
 * @param {string} seed
 */
function lattice(width, height, mines, seed) {
  const cells = Array.from({ length: width * height }, (_, cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  const covered = cells.filter(({ x, y }) => x % 2 === 0 || y % 2 === 0);
  const mined = [...deal({ width: covered.length, height: 1, mines, deal: 'random', seed }, 0, 0)].map(
    (at) => covered[at],
  );
  const symbols = cells.map((cell) => {
    const around = mined.filter(({ x, y }) => Math.abs(x - cell.x) <= 1 && Math.abs(y - cell.y) <= 1);
    return `${covered.includes(cell) ? 'H' : around.length}${cell.x === width - 1 ? '\n' : ''}`;
  });
  return `${width}x${height}x${mines}\n${symbols.join('')}`;
}

/**
 * @param {(typeof BOARDS)[number]} board
 * @param {string | undefined} peer
 */
function compareDealing({ count, ...board }, peer) {
  const { width, height, mines } = board;
  const timed = (/** @type {string} */ seed) =>
    processorTime(() => dealBoard({ ...board, deal: 'no-guess', seed }, width >> 1, height >> 1));
  for (let number = 0; number < count / 5; number++) timed(`warm-up-${number}`);
  const ours = Array.from({ length: count }, (_, number) => timed(`bench-${number}`));
  // It too gives processor time: for each board, in seconds, after the last colon.
  const report = peer && execaSync`${peer} --generate ${count} --time-generation ${width}x${height}n${mines}`.stdout;
  const theirs = report ? report.split('\n').map((line) => 1000 * Number(line.split(':').at(-1))) : null;
  return row(`${width}×${height}/${mines}`, ours, theirs);
}

/**
 * @param {(typeof POSITIONS)[number]} set
 * @param {string[]} positions
 * @param {string | undefined} python
 */
function compareProbabilities({ name, width, height, mines }, positions, python) {
  for (let round = 0; round < 20; round++) for (const position of positions) probabilities(position);
  const ours = positions.map((position) => time(() => probabilities(position), RUNS));
  let theirs = null;
  if (python) {
    const script = join(root, 'benches', 'lib', 'toollib.py');
    const peer = spawnSync(python, [script, String(RUNS)], { input: JSON.stringify(positions), timeout: 120_000 });
    if (peer.status === 0) theirs = JSON.parse(String(peer.stdout));
    else say(`ms-toollib failed or took over two minutes on ${name}. ${peer.stderr}`);
  }
  return row(`${name}, ${width}×${height}/${mines}`, ours, theirs);
}

/**
 * Earlier guesses are made with the mines in view, so that games get that far.
 * @param {(typeof POSITIONS)[number]} set
 */
function playUntilStuck({ width, height, mines, count, guess }) {
  /** @type {string[]} */
  const positions = [];
  for (let number = 0; positions.length < count; number++) {
    const options = { width, height, mines, seed: `stuck-${number}` };
    const mineCells = new Set(deal(options, width >> 1, height >> 1));
    let guesses = 0;
    play(options, width >> 1, height >> 1, (position) => {
      const { cells, isGuess } = nextCells(position);
      if (!isGuess) return cells;
      if (++guesses < guess)
        return [probabilities(position).findIndex((risk, cell) => risk > 0 && !mineCells.has(cell))];
      positions.push(position);
      return [];
    });
  }
  return positions;
}

/**
 * @param {string} label
 * @param {number[]} ourTimes
 * @param {number[] | null} peerTimes
 */
function row(label, ourTimes, peerTimes) {
  const show = (/** @type {Summary} */ { median, mean, p99 }) => [median, mean, p99].map(figure).join(' / ');
  const ours = summarise(ourTimes);
  if (!peerTimes) return [label, show(ours), 'not run', '', ''];
  const peer = summarise(peerTimes);
  return [label, show(ours), show(peer), peer.median / ours.median, peer.mean / ours.mean];
}
