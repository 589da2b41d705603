/** Telling that a game from elsewhere is on a day's board. A link holds the mines, and not the seed. */
import { inspect, intoSave } from '../../engine/core.js';
import { addDays } from '../../game/calendar.js';
import { dailyBoard } from '../../game/daily.js';
import { dealBoard } from '../../game/daily-game.js';
import { today } from '../../game/days.js';
import { levelId } from '../../game/levels.js';
import { boardKey } from '../race/starting-line.js';

/** A friend may be in another time zone. */
const DAYS_APART = [0, 1, -1];

/** @type {Map<string, number | null>} By day. One link asks several times on its way to a race. */
const keys = new Map();

/** @type {(day: string, signal?: AbortSignal) => Promise<number | null | undefined>} */
async function keyOfDay(day, signal) {
  if (!keys.has(day)) keys.set(day, boardKey(intoSave(await dealBoard(day, { signal }))));
  return keys.get(day);
}

/** @type {(save: string, signal?: AbortSignal) => Promise<string | null>} Today, tomorrow or yesterday, if it is on that board. */
export async function dayOfBoard(save, signal) {
  const { options, x, y } = dailyBoard(today());
  const mayBeDaily = inspect(
    save,
    (game) => levelId(game.options()) === levelId(options) && game.state().firstCell === y * options.width + x,
  );
  if (!mayBeDaily) return null;
  const key = boardKey(save);
  for (const day of DAYS_APART.map((apart) => addDays(today(), apart)))
    if ((await keyOfDay(day, signal)) === key) return day;
  return null;
}
