/** Whose game it is, when it was played, and whether it was helped: all that its save does not say. */
import { isBetween, isCount, isDay, isMoment, isOneOf, isRange, isSwitch, isText, orAbsent, orNull } from './shapes.js';

const ORIGINS = /** @type {const} */ (['dealt', 'retried', 'shared', 'imported', 'daily', 'puzzle']);

/**
 * @typedef {object} Provenance
 * @property {(typeof ORIGINS)[number]} origin of the board; `shared` also for one that was given away before its end,
 * and `retried` also for somebody's replay of a board that they knew; `puzzle` for one that was made for the player
 * @property {boolean} assisted a hint, the odds or undo was used
 * @property {string | null} day of a daily board or puzzle
 * @property {number | null} attempt which try at that it is, once it is begun
 * @property {boolean} isOffDay it ended on another day than that, by the player's calendar at the time
 * @property {number | null} tier of a puzzle, or 0 for one that names none; lists go by it without loading each save
 * @property {boolean} own played here, and not somebody's replay
 * @property {string | null} player the name in somebody's replay
 * @property {number | null} startedAt when its first cell was opened, if that is known
 * @property {import('../engine/core.js').BbbvRange} [bbbvRange] that its board was dealt in
 * @property {boolean} [followsQuit] a game under its rules was given up since the last win, which ends the streak
 * @property {number | null} endedAt when it ended; for somebody's replay, when it was first opened here
 *
 * @typedef {{ id: string, save: string, provenance: Provenance }} GameRecord What a review, a link or a file is made of.
 */

/** All but `endedAt`, which each stored form keeps in its own way. */
export const PROVENANCE_CHECKS = {
  origin: isOneOf(...ORIGINS),
  assisted: isSwitch,
  day: orNull(isDay),
  attempt: orNull(isCount),
  isOffDay: isSwitch,
  tier: orNull(isBetween(0, 5)),
  own: isSwitch,
  player: orNull(isText),
  startedAt: orNull(isMoment),
  bbbvRange: orAbsent(isRange),
  followsQuit: orAbsent(isSwitch),
};

/**
 * Picks a provenance out of `fields`. What they leave out is that of the player's own game on a fresh board.
 * @param {Partial<Provenance>} fields
 * @returns {Provenance}
 */
export const makeProvenance = ({
  origin = 'dealt',
  assisted = false,
  day = null,
  attempt = null,
  isOffDay = false,
  tier = null,
  own = true,
  player = null,
  startedAt = null,
  endedAt = null,
  bbbvRange,
  followsQuit,
}) => ({
  origin,
  assisted,
  day,
  attempt,
  isOffDay,
  tier,
  own,
  player,
  startedAt,
  endedAt,
  ...(bbbvRange && { bbbvRange }),
  ...(followsQuit && { followsQuit }),
});

/**
 * The migration to version 3. A day counted then whenever it was cleared, and so those days still do.
 * @template {object} Old
 * @param {Old} old
 */
export const addDayAndTier = (old) => ({ ...old, attempt: null, isOffDay: false, tier: null });

/**
 * Where a game is played.
 * @param {Pick<Provenance, 'day' | 'tier'>} provenance
 * @returns {'play' | 'daily' | 'puzzles'}
 */
export const placeOf = ({ day, tier }) => (day ? 'daily' : tier === null ? 'play' : 'puzzles');

/** @param {Provenance['origin']} origin */
const isFresh = (origin) => origin === 'dealt' || origin === 'puzzle';

/**
 * Help on any copy of a game counts for all of them.
 * @template {Pick<Provenance, 'origin' | 'assisted'>} Known
 * @param {Known} provenance
 * @param {Partial<Provenance>} other
 * @returns {Known}
 */
export const withHelpOf = (provenance, other) => ({
  ...provenance,
  assisted: provenance.assisted || Boolean(other.assisted),
  origin: isFresh(provenance.origin) && other.origin && !isFresh(other.origin) ? other.origin : provenance.origin,
});

/**
 * Whether a game counts towards records: unaided, on a board that was never seen before.
 * @param {Pick<Provenance, 'origin' | 'assisted'>} provenance
 */
export const isRanked = ({ origin, assisted }) => isFresh(origin) && !assisted;

/**
 * Whether its player may have known where the mines were, which replay files call UPK.
 * @param {Pick<Provenance, 'origin' | 'own'>} provenance
 */
export const isKnownBoard = ({ origin, own }) => (own ? !isFresh(origin) : origin === 'retried');

/** @param {Pick<Provenance, 'origin' | 'assisted'>} provenance */
export const whyUnranked = ({ origin, assisted }) => [
  ...(isFresh(origin) || origin === 'daily' ? [] : [origin]),
  ...(assisted ? ['assisted'] : []),
];

/**
 * Tells apart the endings of one game. A save ends in a checksum of itself.
 * @param {{ id: string, save: string }} game
 */
export const endingId = ({ id, save }) => `${id.slice(0, 54)}~${save.slice(-9)}`;

/**
 * Somebody's replay, which has the same id however often it is opened.
 * @param {string} save
 * @param {Partial<Provenance> & { origin: 'shared' | 'imported', knownBoard: boolean }} known
 * @returns {GameRecord}
 */
export const replayRecord = (save, known) => ({
  id: `${known.origin}-${save.length}-${save.slice(-24)}`,
  save,
  provenance: makeProvenance({
    ...known,
    origin: known.knownBoard ? 'retried' : known.origin,
    own: false,
    endedAt: Date.now(),
  }),
});
