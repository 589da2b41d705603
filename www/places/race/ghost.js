/** How a race stands. A ghost is only the times at which a game reached each part of its board's 3BV. */

/** @typedef {Pick<import('../../store/game.js').Ghost, 'steps' | 'times'>} Pace */

/** It is stored with every move. */
const MAX_STEPS = 200;

/** @type {(solvedAt: ArrayLike<number>, bbbv: number, steps?: number) => Pace} */
export function paceOf(solvedAt, bbbv, steps = Math.min(bbbv, MAX_STEPS)) {
  const times = Array.from({ length: steps }, (_, step) => solvedAt[Math.ceil(((step + 1) * bbbv) / steps) - 1]);
  return { steps, times: times.filter((ms) => ms !== undefined) };
}

/** @type {(pace: Pace, ms: number) => number} */
export const stepsBy = ({ times }, ms) => times.filter((time) => time <= ms).length;

/**
 * By how many milliseconds the player leads; null once they are past where the ghost hit a mine.
 * @type {(ghost: Pace, step: number, ms: number) => number | null} `step` is how many they have solved.
 */
export function leadOver({ times }, step, ms) {
  if (step > times.length) return null;
  const [reached, left] = [times[step - 1] ?? 0, times[step] ?? Number.POSITIVE_INFINITY];
  return ms < reached ? reached - ms : Math.min(0, left - ms);
}
