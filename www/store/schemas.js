/** The small values that stored forms are made of. */
import * as v from 'valibot';
import { isDay } from '../game/days.js';

/** @type {(min: number, max: number) => v.GenericSchema<number>} A whole number. */
export const between = (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const COUNT = between(0, Number.MAX_SAFE_INTEGER);
export const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Milliseconds since 1970, up to the year 9999. */
export const MOMENT = between(0, 253_402_214_400_000);
export const ID = v.pipe(v.string(), v.nonEmpty(), v.maxLength(120));
/** Whether a name is that of a shape is for the engine to say. */
export const SHAPE = /** @type {v.GenericSchema<import('../engine/core.js').Shape>} */ (v.string());
export const LEVEL = v.object({ width: COUNT, height: COUNT, mines: COUNT, shape: v.optional(SHAPE) });
export const RANGE = v.pipe(
  v.object({ min: COUNT, max: COUNT }),
  v.check(({ min, max }) => min <= max),
);

export const DAY = v.pipe(v.string(), v.check(isDay));
