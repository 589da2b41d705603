/** Counting in days such as `2026-12-25`. That is done in UTC, where none is longer than another. */

const DAY_MS = 86_400_000;

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** @param {string} day 0 is Monday. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;
