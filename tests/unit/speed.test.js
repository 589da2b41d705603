/** The page's sums for speed players: a race's lead, records, and the stored form of a path. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { decodePath, encodePath } from '../../www/engine/path-text.js';
import { averageOf, bestByBbbv, bestOf, ORDERS, rankedWins } from '../../www/places/progress/records.js';
import { leadOver, paceOf, stepsBy } from '../../www/places/race/ghost.js';
import { PATH_FORM } from '../../www/store/path-form.js';

test('the lead is the time since, or until, the ghost stood where the player does', () => {
  const ghost = paceOf([0, 2000, 5000], 4);
  assert.deepEqual([ghost.steps, stepsBy(ghost, 2000)], [4, 2]);
  const leads = [
    [2, 500],
    [2, 3000],
    [2, 6000],
    [3, 9000],
    [4, 9000],
  ].map(([step, ms]) => leadOver(ghost, step, ms));
  assert.deepEqual(leads, [1500, 0, -1000, 0, null]);
});

test('the ghost of a huge board is short, and ends when its game did', () => {
  const { steps, times } = paceOf([...Array(100_001).keys()], 100_001);
  assert.deepEqual([steps, times.length, times.at(-1)], [200, 200, 100_000]);
});

const win = (id, timeMs, more) => ({
  ...{ id, timeMs, group: 'a', won: true, own: true, origin: 'dealt', assisted: false },
  ...{ bbbv: 10, rate: 10_000 / timeMs, efficiency: 0.5, wonWithoutFlags: false, ...more },
});
const ids = (games) => games.map(({ id }) => id).join(' ');

test('records are of ranked wins, by style, and among equals the first holds', () => {
  const games = [
    win('first', 5000),
    win('equal', 5000, { efficiency: 0.9 }),
    win('nf', 8000, { wonWithoutFlags: true, bbbv: 4 }),
    win('helped', 1, { assisted: true }),
    win('lost', 1, { won: false }),
    win('raced', 1, { origin: 'retried' }),
    win('instant', 0),
  ];
  const wins = rankedWins(games, 'any');
  assert.equal(ids(['time', 'rate', 'efficiency'].map((measure) => bestOf(wins, measure))), 'first first equal');
  assert.deepEqual([ids(rankedWins(games, 'flags')), ids(rankedWins(games, 'no-flags'))], ['first equal', 'nf']);
  assert.equal(ids(bestByBbbv(wins)), 'nf first');
  assert.deepEqual([averageOf(wins, 'time', 2), averageOf(wins, 'time', 5)], [6500, null]);
});

test('sorted by any measure, wins that took some play come before losses and instant wins', () => {
  const games = [
    win('lost', 10, { won: false, efficiency: 1 }),
    win('instant', 0, { rate: null, efficiency: 1 }),
    win('slow', 9000, { efficiency: 0.4 }),
    win('best', 5000),
  ];
  for (const measure of ['time', 'rate', 'efficiency'])
    assert.equal(ids(games.toSorted(ORDERS[measure]).slice(0, 2)), 'best slow', measure);
});

test('a path comes back to a 32nd of a cell, through a long rest and from far outside the board', () => {
  const path = [-9, 1, 1, 0, 0.5, 0.26, 70_000, -3, 5000];
  assert.deepEqual(
    [...decodePath(encodePath(path))],
    [0, 0.5, 0.25, 32_767, 0.5, 0.25, 65_534, 0.5, 0.25, 70_000, -3, 32_767 / 32],
  );
});

test('the first stored form of a path opens, and a damaged one does not', () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/stored/path-1.json', import.meta.url), 'utf8'));
  assert.deepEqual([...decodePath(PATH_FORM.read(stored).points)], [0, 0.5, 0.25, 300, 2, -1]);
  for (const damage of [{ size: 8 }, { points: '<'.repeat(16) }, { points: 'AAAA', size: 4 }, { id: '' }]) {
    assert.equal(PATH_FORM.tryRead({ ...stored, ...damage }), null);
  }
});
