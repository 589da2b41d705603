/** Whose game it is, when it was played, and whether it was helped: all that its save does not say. */
import { isDay, isMoment, isOneOf, isSwitch, isText, orNull } from './shapes.js';

const ORIGINS = /** @type {const} */ (['dealt', 'retried', 'shared', 'imported', 'daily']);

/**
 * @typedef {object} Provenance
 * @property {(typeof ORIGINS)[number]} origin of the board; `shared` also for one that was given away before its end,
 * and `retried` also for somebody's replay of a board that they knew
 * @property {boolean} assisted a hint, the odds or undo was used
 * @property {string | null} day of a daily board
 * @property {boolean} own played here, and not somebody's replay
 * @property {string | null} player the name in somebody's replay
 * @property {number | null} startedAt when its first cell was opened, if that is known
 * @property {number | null} endedAt when it ended; for somebody's replay, when it was first opened here
 *
 * @typedef {{ id: string, save: string, provenance: Provenance }} GameRecord What a review, a link or a file is made of.
 */

/** All but `endedAt`, which each stored form keeps in its own way. */
export const PROVENANCE_CHECKS = {
  origin: isOneOf(...ORIGINS),
  assisted: isSwitch,
  day: orNull(isDay),
  own: isSwitch,
  player: orNull(isText),
  startedAt: orNull(isMoment),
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
  own = true,
  player = null,
  startedAt = null,
  endedAt = null,
}) => ({ origin, assisted, day, own, player, startedAt, endedAt });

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
  origin: provenance.origin === 'dealt' ? (other.origin ?? 'dealt') : provenance.origin,
});

/**
 * Whether a game counts towards records: unaided, on a board that was never seen before.
 * @param {Pick<Provenance, 'origin' | 'assisted'>} provenance
 */
export const isRanked = ({ origin, assisted }) => origin === 'dealt' && !assisted;

/**
 * Whether its player may have known where the mines were, which replay files call UPK.
 * @param {Pick<Provenance, 'origin' | 'own'>} provenance
 */
export const isKnownBoard = ({ origin, own }) => (own ? origin !== 'dealt' : origin === 'retried');

/** @param {Pick<Provenance, 'origin' | 'assisted'>} provenance */
export const whyUnranked = ({ origin, assisted }) => [
  ...(origin === 'dealt' ? [] : [origin]),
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
