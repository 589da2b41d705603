/** Plays many games with the best move, natively on all cores. */
import { spawnSync } from 'node:child_process';
import { fail, root } from '../../scripts/lib/project.js';

/**
 * @typedef {{ width: number, height: number, mines: number, shape?: string, deal: 'safe' | 'opening', seed: string }} Series
 * @typedef {{ wins: number, ms: number, slowestMs: number }} Totals
 */

/**
 * @param {Series} series
 * @param {number} x
 * @param {number} y Of the first click.
 * @param {number} games
 * @returns {Totals}
 */
export function playNatively({ width, height, mines, shape = 'square', deal, seed }, x, y, games) {
  const args = [width, height, shape, mines, deal, x, y, games, seed].map(String);
  const { status, stdout } = spawnSync('cargo', ['bench', '--quiet', '--bench', 'winrate', '--', ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) fail('The native benchmark failed');
  return JSON.parse(stdout);
}
