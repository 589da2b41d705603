/** Who has won a race, and what that does to the score. */

/**
 * @typedef {object} Run One player's game in a race.
 * @property {string} name
 * @property {boolean} isYou
 * @property {number | null} timeMs null unless it cleared the board
 * @property {number} solved its share of the board's 3BV
 * @property {boolean} wasHelped
 * @property {boolean} hadSeenBoard
 */

/** @type {(runs: Run[]) => Run | undefined} Nobody wins a dead heat, or a board that both lost. */
export function winnerOf([one, other]) {
  const [ours, theirs] = [one.timeMs ?? Infinity, other.timeMs ?? Infinity];
  return ours < theirs ? one : theirs < ours ? other : undefined;
}

/** @param {Run} run */
export const isFairRun = ({ wasHelped, hadSeenBoard }) => !wasHelped && !hadSeenBoard;

/** @type {(runs: Run[], before: number[]) => number[]} Only a fair win earns a point. */
export const scoreAfter = (runs, before) =>
  runs.map((run, at) => before[at] + Number(run === winnerOf(runs) && isFairRun(run)));
