/** Writes the daily puzzles from the generator, after a build. See docs/puzzles.md before keeping what it writes. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, puzzle } from '../tests/wasm/engine.js';
import { addDays } from '../www/game/calendar.js';
import { dailyTier, FIRST_MONDAY } from '../www/game/daily.js';
import { root } from './lib/project.js';

const WEEKS = 365;

for (let weekday = 0; weekday < 7; weekday++) {
  const days = Array.from({ length: WEEKS }, (_, week) => addDays(FIRST_MONDAY, 7 * week + weekday));
  const saves = days.map((day) => Game.fromPuzzle(puzzle({ tier: dailyTier(day), seed: `daily:${day}` })).save());
  writeFileSync(join(root, `www/game/daily-puzzles/${weekday}.json`), `${JSON.stringify(saves, null, 2)}\n`);
}
