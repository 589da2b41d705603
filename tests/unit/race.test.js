import assert from 'node:assert/strict';
import test from 'node:test';
import { scoreAfter, winnerOf } from '../../www/places/race/outcome.js';

const run = (timeMs, facts) => ({ timeMs, wasHelped: false, hadSeenBoard: false, ...facts });

test('a race goes to the faster clear, and only a fair win earns a point', () => {
  const cases = [
    [[run(4700), run(8070)], 0, [3, 1]],
    [[run(4701), run(4700)], 1, [2, 2]],
    [[run(null), run(90_000)], 1, [2, 2]],
    [[run(4700), run(4700)], -1, [2, 1]],
    [[run(null), run(null)], -1, [2, 1]],
    [[run(8070), run(4700, { hadSeenBoard: true })], 1, [2, 1]],
    [[run(4700, { wasHelped: true }), run(8070)], 0, [2, 1]],
    [[run(8070, { wasHelped: true }), run(4700)], 1, [2, 2]],
  ];
  const match = { wins: 2, losses: 1 };
  assert.deepEqual(scoreAfter(cases[0][0], { ...match, isSettled: true }), [2, 1]);
  for (const [runs, winner, score] of cases)
    assert.deepEqual([runs.indexOf(winnerOf(runs)), scoreAfter(runs, match)], [winner, score], JSON.stringify(runs));
});
