/** Whose game it is, when it was played, and whether it was helped: all that its save does not say. */
import * as v from 'valibot';
import { between, COUNT, DAY, MOMENT, RANGE } from './schemas.js';

/** From the board that the player can know least about, to the one that they can know most about. */
const ORIGINS = /** @type {const} */ (['dealt', 'puzzle', 'daily', 'shared', 'imported', 'retried']);

/** The defaults are those of the player's own game on a fresh board. */
export const PROVENANCE = v.object({
  /**
   * `puzzle` is one that was made for the player. `shared` is also a board that was given away before its end, and
   * `retried` is also somebody's replay of a board that they knew.
   */
  origin: v.optional(v.picklist(ORIGINS), 'dealt'),
  /** A hint, the odds or undo was used. */
  assisted: v.optional(v.boolean(), false),
  /** The day of a daily board or puzzle, and which try at it this is. */
  day: v.nullish(DAY, null),
  attempt: v.nullish(COUNT, null),
  /** It ended on another day than that, by the player's calendar at the time. */
  isOffDay: v.optional(v.boolean(), false),
  /** A puzzle's tier, or 0 if it names none. Lists go by it without loading each save. */
  tier: v.nullish(between(0, 5), null),
  /** It was played here. Otherwise it is a replay, which may name its player, and which the player may claim as theirs. */
  own: v.optional(v.boolean(), true),
  player: v.nullish(v.string(), null),
  claimed: v.optional(v.boolean(), false),
  /** Of a game played here these are only shown. A replay without a date has no start, and ends when it is opened. */
  startedAt: v.nullish(MOMENT, null),
  endedAt: v.nullish(MOMENT, null),
  /** The range of 3BV that its board was dealt in. */
  bbbvRange: v.optional(RANGE),
  /** It is a round of a challenge, and this was its player's score before it. An earlier race may have settled that round. */
  match: v.optional(
    v.object({ rival: v.nullable(v.string()), wins: COUNT, losses: COUNT, isSettled: v.optional(v.boolean()) }),
  ),
  /** It is a numbered puzzle of the path, or of a set. */
  series: v.optional(v.object({ id: v.string(), number: COUNT, title: v.string() })),
});

/**
 * @typedef {v.InferOutput<typeof PROVENANCE>} Provenance
 * @typedef {{ id: string, save: string, provenance: Provenance }} GameRecord What a review, a link or a file is made of.
 */

/** @type {(fields: Partial<Provenance>) => Provenance} Picks one out of `fields`. */
export const makeProvenance = (fields) => v.parse(PROVENANCE, fields);

/**
 * Where a game is played.
 * @param {Pick<Provenance, 'day' | 'tier'>} provenance
 * @returns {'play' | 'daily' | 'puzzles'}
 */
export const placeOf = ({ day, tier }) => (day ? 'daily' : tier === null ? 'play' : 'puzzles');

/** @param {Provenance['origin']} origin */
export const isFresh = (origin) => origin === 'dealt' || origin === 'puzzle';

/**
 * Help on any copy of a game counts for all of them.
 * @template {Pick<Provenance, 'origin' | 'assisted'>} Known
 * @param {Known} provenance
 * @param {Partial<Provenance>} other
 * @returns {Known}
 */
export const withHelpOf = (provenance, { assisted = false, origin = 'dealt' }) => ({
  ...provenance,
  assisted: provenance.assisted || assisted,
  origin: ORIGINS.indexOf(origin) > ORIGINS.indexOf(provenance.origin) ? origin : provenance.origin,
});

/** @typedef {Pick<Provenance, 'origin' | 'assisted'> & { claimed?: boolean, won?: boolean, timeMs?: number }} Standing With a result, if it has one. */

/** @param {Standing} game The clock starts with the first click, so only that click can win in no time. */
export const isInstant = ({ won, timeMs }) => Boolean(won) && timeMs === 0;

/** @param {Standing} game Whether it is the player's, on a board that they had never seen. */
const isFirstSight = ({ origin, claimed }) => (claimed ? origin !== 'retried' : isFresh(origin));

/** @param {Standing} game Whether it counts towards records: unaided, on a board that was never seen and took some play. */
export const isRanked = (game) => isFirstSight(game) && !game.assisted && !isInstant(game);

/** @param {Standing} game */
export const whyUnranked = (game) => [
  ...(isFirstSight(game) || game.origin === 'daily' ? [] : [game.origin]),
  ...(game.assisted ? ['assisted'] : []),
  ...(isInstant(game) ? ['instant'] : []),
];
