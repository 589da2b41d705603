import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import '../unit/browser.js';
import { addDays } from '../../www/game/calendar.js';
import { importAsBuilt } from '../as-built.js';
import { Game, gradePuzzle } from './engine.js';
import { solve } from './solve.js';

const { dailyPuzzle, dailyTier } = await importAsBuilt('/www/game/daily.js');

const DAYS = Array.from({ length: 365 * 7 }, (_, days) => addDays('2025-01-06', days));
const saves = await Promise.all(DAYS.map(dailyPuzzle));

test('no day’s puzzle has changed', () => {
  assert.equal(
    createHash('sha256').update(saves.join()).digest('hex'),
    '314a6700444ed0bfc13d1e9dd0e0ea7c2db6e0ae6fa7978f8f721c024b675733',
  );
});

test('each day has a puzzle of its own, with the tier of its weekday', () => {
  assert.equal(new Set(saves).size, DAYS.length);
  assert.deepEqual(
    saves.map((save) => Game.load(save).state().puzzle.tier),
    DAYS.map(dailyTier),
  );
});

test('logic finishes a sample of them, at that tier', () => {
  for (let at = 0; at < DAYS.length; at += 37)
    assert.equal(gradePuzzle(solve(saves[at]).puzzle).tier, dailyTier(DAYS[at]));
});

test('before the first week and after the last, the weeks repeat', async () => {
  assert.equal(await dailyPuzzle('2025-01-05'), saves.at(-1));
  assert.equal(await dailyPuzzle('2032-01-05'), saves[0]);
  for (const rounds of [-8, -1, 1, 100])
    assert.equal(await dailyPuzzle(addDays(DAYS[10], rounds * DAYS.length)), saves[10]);
});
