/** The small values that stored forms are made of. Each of the library's checks that any script uses is in the first download. */
import * as v from 'valibot';
import { isDay } from '../game/days.js';

/** @type {(isSound: (value: number) => boolean) => v.GenericSchema<number>} */
export const numberThat = (isSound) => v.pipe(v.number(), v.check(isSound));
/** @type {(isSound: (value: string) => boolean) => v.GenericSchema<string>} */
export const textThat = (isSound) => v.pipe(v.string(), v.check(isSound));
/** @type {(min: number, max: number) => v.GenericSchema<number>} A whole number. */
export const between = (min, max) => numberThat((value) => Number.isInteger(value) && value >= min && value <= max);
/** @param {string} start */
export const startingWith = (start) => textThat((text) => text.startsWith(start));

export const COUNT = between(0, Number.MAX_SAFE_INTEGER);
export const AMOUNT = numberThat((value) => Number.isFinite(value) && value >= 0);
/** Milliseconds since 1970, up to the year 9999. */
export const MOMENT = between(0, 253_402_214_400_000);
export const ID = textThat(({ length }) => length > 0 && length <= 120);
/** Whether a name is that of a shape is for the engine to say. */
export const SHAPE = /** @type {v.GenericSchema<import('../engine/core.js').Shape>} */ (v.string());
export const LEVEL = v.object({ width: COUNT, height: COUNT, mines: COUNT, shape: v.optional(SHAPE) });
export const RANGE = v.pipe(
  v.object({ min: COUNT, max: COUNT }),
  v.check(({ min, max }) => min <= max),
);

export const DAY = textThat(isDay);
