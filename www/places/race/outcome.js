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
const isFairRun = ({ wasHelped, hadSeenBoard }) => !wasHelped && !hadSeenBoard;

/** @typedef {import('../../store/provenance.js').Provenance['match']} Match */

/** @param {Match} match Gives the points of its player, and of their rival. */
export const scoreOf = (match) => [match?.wins ?? 0, match?.losses ?? 0];

/** @type {(runs: Run[], match: Match) => Run | undefined} Only a fair win earns a point, and only in a round's first race. */
export function scorerOf(runs, match) {
  const winner = winnerOf(runs);
  return winner && isFairRun(winner) && !match?.isSettled ? winner : undefined;
}

/** @type {(runs: Run[], match: Match) => number[]} The match is that of the first run. */
export const scoreAfter = (runs, match) =>
  runs.map((run, at) => scoreOf(match)[at] + Number(run === scorerOf(runs, match)));

/** @type {(match: Match, rival?: string | null) => NonNullable<Match>} As the other side has it. */
export const turnedRound = (match, rival = null) => ({
  ...match,
  rival,
  wins: scoreOf(match)[1],
  losses: scoreOf(match)[0],
});
