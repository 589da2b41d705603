/**
 * Finds the mines at which the best move wins each shape's level about as often as it wins its square namesake.
 * `npm run bench -- levels [--games 4000] [--level expert] [--shape hex]`
 */
import { parseArgs } from 'node:util';
import { fail, say } from '../scripts/lib/project.js';
import { SHAPES as ALL_SHAPES } from '../www/board/shapes/all.js';
import { LEVELS as SQUARE_LEVELS } from '../www/game/levels.js';
import { printTable } from './lib/measure.js';
import { playNatively } from './lib/native.js';

const LEVELS = Object.entries(SQUARE_LEVELS).flatMap(([name, level]) => (name === 'ranked' ? [] : { name, ...level }));
const SHAPES = ALL_SHAPES.filter((shape) => shape !== 'square');
/** The search comes near with this share of the games, in steps of this share of the mines. */
const ROUGH = { games: 0.1, mines: 0.05 };
/** Squares are played this many times as often, since every shape is measured against them. */
const MORE_SQUARES = 5;

/** @param {string[]} args */
export async function run(args) {
  const { values } = parseArgs({
    args,
    options: { games: { type: 'string', default: '4000' }, level: { type: 'string' }, shape: { type: 'string' } },
  });
  const games = Number(values.games);
  const levels = LEVELS.filter(({ name }) => name === (values.level ?? name));
  const shapes = SHAPES.filter((shape) => shape === (values.shape ?? shape));
  if (!Number.isInteger(games) || games < 1) fail('--games must be a whole number above 0');
  if (levels.length === 0) fail(`--level must be one of: ${LEVELS.map(({ name }) => name).join(', ')}`);
  if (shapes.length === 0) fail(`--shape must be one of: ${SHAPES.join(', ')}`);

  const rows = levels.map((level) => {
    const target = winRate(level, 'square', level.mines, MORE_SQUARES * games);
    const matches = shapes.map((shape) => {
      const roughly = (/** @type {number} */ mines) => winRate(level, shape, mines, Math.ceil(ROUGH.games * games));
      const near = nearest(roughly, target, level.mines, Math.ceil(ROUGH.mines * level.mines));
      return nearest((mines) => winRate(level, shape, mines, games), target, near.mines, 1);
    });
    const columns = [{ mines: level.mines, rate: target }, ...matches];
    return [level.name, ...columns.map(({ mines, rate }) => `${mines} (${(100 * rate).toFixed(1)}%)`)];
  });
  printTable(['Mines (won)', 'square', ...shapes], rows);
}

/**
 * With an opening in the middle.
 * @param {(typeof LEVELS)[number]} level
 * @param {string} shape
 * @param {number} mines
 * @param {number} games
 */
function winRate({ width, height }, shape, mines, games) {
  say(`${width}×${height}/${mines}, ${shape}`);
  const series = { width, height, mines, shape, deal: /** @type {const} */ ('opening'), seed: 'levels' };
  return playNatively(series, width >> 1, height >> 1, games).wins / games;
}

/**
 * Steps from `start` until the rate passes the target, and takes the nearer of the last two.
 * @param {(mines: number) => number} rateAt
 * @param {number} target
 * @param {number} start
 * @param {number} step
 */
function nearest(rateAt, target, start, step) {
  let last = { mines: start, rate: rateAt(start) };
  const direction = last.rate > target ? 1 : -1;
  for (;;) {
    const mines = last.mines + direction * step;
    const next = { mines, rate: rateAt(mines) };
    if (direction * (next.rate - target) <= 0) {
      return Math.abs(next.rate - target) < Math.abs(last.rate - target) ? next : last;
    }
    last = next;
  }
}
