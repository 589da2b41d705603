/** The bests and averages of games under one set of rules. */
import { isInstant, isRanked } from '../../store/provenance.js';

/** @typedef {import('../../store/entries.js').Entry} Entry */

export const AVERAGED = [5, 12, 100];

/** @type {Record<string, { read: (win: Pick<Entry, 'timeMs' | 'rate' | 'efficiency'>) => number | null, sign: 1 | -1 }>} `sign` is that of a better one. */
export const MEASURES = {
  time: { read: (win) => win.timeMs, sign: -1 },
  rate: { read: (win) => win.rate, sign: 1 },
  efficiency: { read: (win) => win.efficiency, sign: 1 },
};

/**
 * Wins that took some play come first. A loss at the second click has a speed, but not one to compare with theirs.
 * @type {(measure: string) => (a: Entry, b: Entry) => number}
 */
function bestFirst(measure) {
  const { read, sign } = MEASURES[measure];
  const isComparable = (/** @type {Entry} */ game) => Number(game.won && !isInstant(game));
  return (a, b) => isComparable(b) - isComparable(a) || sign * (Number(read(b)) - Number(read(a)));
}

/** @type {Record<string, (a: Entry, b: Entry) => number>} */
export const ORDERS = {
  latest: (a, b) => b.endStamp - a.endStamp,
  oldest: (a, b) => a.endStamp - b.endStamp,
  ...Object.fromEntries(Object.keys(MEASURES).map((name) => [name, bestFirst(name)])),
  bbbv: (a, b) => b.bbbv - a.bbbv,
};

/** @type {Record<string, (game: Entry) => boolean>} */
export const FILTERS = {
  all: () => true,
  won: (game) => game.won,
  flags: (game) => game.won && !game.wonWithoutFlags,
  'no-flags': (game) => game.wonWithoutFlags,
  lost: (game) => !game.won,
  counted: isRanked,
};

/** @type {Record<string, (win: Entry) => boolean>} */
export const STYLES = {
  any: () => true,
  flags: (win) => !win.wonWithoutFlags,
  'no-flags': (win) => win.wonWithoutFlags,
};

/** @type {(games: Entry[], style: string) => Entry[]} */
export const rankedWins = (games, style) => games.filter((game) => game.won && isRanked(game) && STYLES[style](game));

/** @type {(wins: Entry[], measure: string) => Entry | undefined} Among equals, the first. */
export function bestOf(wins, measure) {
  const { read, sign } = MEASURES[measure];
  const measured = wins.filter((win) => read(win) !== null);
  return measured.reduce(
    (best, win) => (sign * (Number(read(win)) - Number(read(best))) > 0 ? win : best),
    measured[0],
  );
}

/** @type {(wins: Entry[], measure: string, count: number) => number | null} Of the latest; null while there are fewer. */
export function averageOf(wins, measure, count) {
  const values = wins.flatMap((win) => MEASURES[measure].read(win) ?? []).slice(-count);
  return values.length < count ? null : values.reduce((sum, value) => sum + value) / count;
}

/** @param {Entry[]} wins The fastest at each 3BV, from the lowest 3BV up. */
export function bestByBbbv(wins) {
  const slowestFirst = wins.toReversed().sort((a, b) => b.timeMs - a.timeMs);
  return [...new Map(slowestFirst.map((win) => [win.bbbv, win])).values()].sort((a, b) => a.bbbv - b.bbbv);
}
