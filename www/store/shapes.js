/** Checks for values that come out of storage or a file. */

/** @typedef {(value: unknown) => boolean} Check */

/** @type {Check} */
export const isText = (value) => typeof value === 'string';
/** @type {Check} */
export const isSwitch = (value) => typeof value === 'boolean';
/** @type {Check} */
export const isAmount = (value) => typeof value === 'number' && value >= 0 && Number.isFinite(value);
/** @type {(min: number, max: number) => Check} */
export const isBetween = (min, max) => (value) =>
  Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
export const isCount = isBetween(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, up to the year 9999. */
export const isMoment = isBetween(0, 253_402_214_400_000);
/** @type {Check} */
export const isDay = (value) =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && Boolean(new Date(value).toJSON()?.startsWith(value));
/** @type {(...choices: unknown[]) => Check} */
export const isOneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(check: Check) => Check} */
export const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
export const orAbsent = (check) => (value) => value === undefined || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
export function hasShape(fields) {
  const checks = Object.entries(fields);
  return (value) =>
    typeof value === 'object' && value !== null && checks.every(([name, check]) => check(Object(value)[name]));
}
/** @type {(check: Check) => Check} */
export const isListOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {Check} */
export const isId = (id) => typeof id === 'string' && id.length > 0 && id.length <= 64;
export const isLevel = hasShape({ width: isCount, height: isCount, mines: isCount });
/** @type {Check} */
export const isRange = (range) =>
  hasShape({ min: isCount, max: isCount })(range) && Object(range).min <= Object(range).max;
