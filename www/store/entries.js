/** A finished game as the history keeps it. */
import { Game } from '../engine/core.js';
import { ORIGINS } from './current.js';
import { hasShape, isAmount, isCount, isDay, isMoment, isOneOf, isSwitch, isText, orNull } from './shapes.js';

/**
 * @typedef {object} Facts What a game's record does not say.
 * @property {string} id
 * @property {number} endedAt
 * @property {string} save
 * @property {(typeof ORIGINS)[number]} origin
 * @property {boolean} assisted
 * @property {string | null} day of a daily board
 * @property {string | null} player of an imported replay
 *
 * @typedef {object} Measures What it does say, kept beside it so that lists and totals need no replay.
 * @property {1} version
 * @property {string} group the level and rule set
 * @property {boolean} won
 * @property {number} timeMs
 * @property {number} bbbv
 * @property {number} solvedBbbv
 * @property {number} clicks
 * @property {number | null} rate 3BV a second
 * @property {number | null} efficiency
 *
 * @typedef {Facts & Measures} Entry
 */

const FACTS = {
  id: (/** @type {unknown} */ id) => typeof id === 'string' && id.length > 0 && id.length <= 64,
  endedAt: isMoment,
  save: isText,
  origin: isOneOf(...ORIGINS),
  assisted: isSwitch,
  day: orNull(isDay),
  player: orNull(isText),
};

export const isFacts = /** @type {(value: unknown) => value is Facts} */ (hasShape(FACTS));

export const isEntry = /** @type {(value: unknown) => value is Entry} */ (
  hasShape({
    ...FACTS,
    version: isOneOf(1),
    group: (group) => /^\d+x\d+x\d+:[a-z-]+:[a-z]+:[a-z]+$/.test(String(group)),
    won: isSwitch,
    timeMs: isAmount,
    bbbv: isCount,
    solvedBbbv: isCount,
    clicks: isCount,
    rate: orNull(isAmount),
    efficiency: orNull(isAmount),
  })
);

/**
 * @param {Facts} entry
 * @returns {Facts}
 */
export const factsOf = ({ id, endedAt, save, origin, assisted, day, player }) => ({
  id,
  endedAt,
  save,
  origin,
  assisted,
  day,
  player,
});

/**
 * Replays the record and measures it. Throws if it is damaged, and returns null if it is not finished.
 * @param {Facts} facts
 * @returns {Entry | null}
 */
export function makeEntry(facts) {
  const game = Game.load(facts.save);
  const [{ status }, summary, options] = [game.state(), game.summary(), game.options()];
  game.free();
  if (status !== 'won' && status !== 'lost') return null;
  const { timeMs, bbbv, solvedBbbv, left, right, double, bbbvPerSecond: rate, efficiency } = summary;
  const measures = { timeMs, bbbv, solvedBbbv, clicks: left + right + double, rate, efficiency };
  return { version: 1, ...factsOf(facts), group: groupOf(options), won: status === 'won', ...measures };
}

/**
 * Only games in one group compete with each other.
 * @param {import('../engine/core.js').Options} options
 */
export const groupOf = ({ width, height, mines, deal, grade, winByFlags }) =>
  `${width}x${height}x${mines}:${deal}:${grade ?? 'any'}:${winByFlags ? 'flags' : 'open'}`;

/** @param {string} group */
export function readGroup(group) {
  const [size, deal, grade, win] = group.split(':');
  const [width, height, mines] = size.split('x').map(Number);
  return { width, height, mines, deal, grade, winByFlags: win === 'flags' };
}

/**
 * Whether a game counts towards records: unaided, on a board that was never seen before.
 * @param {Pick<Facts, 'origin' | 'assisted'>} game
 */
export const isRanked = ({ origin, assisted }) => origin === 'dealt' && !assisted;
