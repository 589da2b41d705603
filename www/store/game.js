/** A game as the store holds it: one row, from its first move to long after its end. */
import * as v from 'valibot';
import { inspect, intoSave, isOver, tierOf } from '../engine/core.js';
import { failure } from '../failure.js';
import { StoredForm } from './form.js';
import { PROVENANCE } from './provenance.js';
import { groupOf, RULES, rulesOf } from './rules.js';
import { AMOUNT, COUNT, ID, MOMENT } from './schemas.js';
import { freshId } from './storage.js';

/** What a finished game's save says, kept beside it so that lists and totals need no replay. */
const MEASURES = v.object({
  rules: RULES,
  group: v.string(),
  won: v.boolean(),
  wonWithoutFlags: v.boolean(),
  timeMs: AMOUNT,
  bbbv: COUNT,
  solvedBbbv: COUNT,
  clicks: COUNT,
  slips: COUNT,
  /** 3BV a second. */
  rate: v.nullable(AMOUNT),
  efficiency: v.nullable(AMOUNT),
  fingerprint: COUNT,
});

/** The game that this one races. `times` says when it had solved each of the board's `steps` equal parts. */
const GHOST = v.object({
  id: ID,
  player: v.nullable(v.string()),
  own: v.boolean(),
  wasHelped: v.optional(v.boolean()),
  hadSeenBoard: v.optional(v.boolean()),
  steps: COUNT,
  times: v.array(AMOUNT),
});

/** The cells that the player supposes to be so, and the groups that they have outlined, with the mines in each. */
const PENCIL = v.object({
  mines: v.array(COUNT),
  safe: v.array(COUNT),
  groups: v.optional(
    v.array(v.object({ cells: v.array(COUNT), bound: v.nullable(v.picklist(['at-least', 'at-most'])), mines: COUNT })),
  ),
});

const ZERO = v.optional(COUNT, 0);
const NO = v.optional(v.boolean(), false);

/** The defaults are those of a game that has yet to begin. */
const GAME = v.object({
  id: ID,
  /** Empty in a tombstone that stands for a game of which only facts are known. */
  save: v.string(),
  provenance: PROVENANCE,
  /** A deleted game stays as a tombstone, so that an older copy of it is known for what it is. */
  status: v.optional(v.picklist(['live', 'given-up', 'ended', 'deleted']), 'live'),
  /** The stamps of the player's last change to it, and of its end. */
  stamp: ZERO,
  endStamp: v.nullish(COUNT, null),
  /** When the player first started a new game in its place, and in which group that ended a streak. */
  giveUp: v.nullish(v.object({ stamp: COUNT, group: v.string() }), null),
  measures: v.nullish(MEASURES, null),
  /** All the moves in its save, or 0 until a cell is open: before that, the board itself may be replaced. */
  moves: ZERO,
  /** Made for the player, and so not on the clock; and made by the player. */
  givenMoves: ZERO,
  ownMoves: ZERO,
  /** Marked as the place to begin. */
  startCell: v.nullish(COUNT, null),
  clockMs: v.optional(MOMENT, 0),
  playedAt: v.optional(MOMENT, 0),
  /** By the player. */
  paused: NO,
  flagMode: NO,
  pencil: v.optional(PENCIL, { mines: [], safe: [] }),
  /** The review and move from which it was played on, and the game that was on the board before. */
  review: v.optional(v.object({ id: ID, at: COUNT, ownGame: v.optional(ID) })),
  ghost: v.optional(GHOST),
  /** The player went on to another game, so a new visit does not resume this one. */
  isLeft: NO,
});

/**
 * @typedef {v.InferOutput<typeof GAME>} SavedGame
 * @typedef {v.InferOutput<typeof GHOST>} Ghost
 * @typedef {v.InferOutput<typeof MEASURES>} Measures
 * @typedef {SavedGame['pencil']} Pencil
 * @typedef {import('./provenance.js').Provenance} Provenance
 */

export const GAME_FORM = new StoredForm('game', GAME);

/** @param {SavedGame} game */
export const hasPencilMarks = ({ pencil }) =>
  pencil.mines.length + pencil.safe.length + (pencil.groups?.length ?? 0) > 0;

/** @param {SavedGame} game */
export const isUnfinished = ({ status }) => status === 'live' || status === 'given-up';

/** @param {SavedGame} game */
export const isTouched = (game) => game.ownMoves > 0 || hasPencilMarks(game);

/**
 * An untouched board can be dealt again, unless it came from elsewhere, holds a match's score, or is a puzzle that may
 * have been thought about.
 * @param {SavedGame} game
 */
export const isWorthKeeping = (game) =>
  isTouched(game) ||
  game.provenance.tier !== null ||
  game.provenance.match !== undefined ||
  ['shared', 'imported'].includes(game.provenance.origin);

/** @param {import('../engine/core.js').State} state */
export const movesIn = ({ status, moves }) => (status === 'ready' ? 0 : moves);

/**
 * Flags that came and went before the first click are no game yet.
 * @type {(state: import('../engine/core.js').State, mines: number, givenMoves: number) => number}
 */
export const countOwnMoves = ({ status, minesLeft, moves }, mines, givenMoves) =>
  status === 'ready' && minesLeft === mines ? 0 : Math.max(0, moves - givenMoves);

/** @type {(game: import('../engine/core.js').Game, provenance: Provenance) => Measures} */
export function measure(game, provenance) {
  const { timeMs, bbbv, solvedBbbv, left, right, double, slips, noFlags, bbbvPerSecond, efficiency } = game.summary();
  const [rules, won] = [rulesOf(game, provenance), game.state().status === 'won'];
  const figures = { timeMs, bbbv, solvedBbbv, clicks: left + right + double, slips, rate: bbbvPerSecond, efficiency };
  return {
    rules,
    group: groupOf(rules),
    won,
    wonWithoutFlags: won && noFlags,
    ...figures,
    fingerprint: game.fingerprint(),
  };
}

/**
 * Replays a game, and gives it with what its save says. Throws unless that loads and agrees with the rest.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function verify(game) {
  const { save, status, endStamp, startCell, pencil, provenance } = game;
  if (save === '' && status === 'deleted') return { ...game, endStamp: null, moves: 0, measures: null };
  return inspect(save, (loaded) => {
    const state = loaded.state();
    const hasEnded = isOver(state);
    const signs = [
      endStamp !== null,
      provenance.endedAt !== null,
      status === 'deleted' ? hasEnded : status === 'ended',
    ];
    const marks = [...pencil.mines, ...pencil.safe];
    const fits = [startCell ?? 0, ...marks, ...(pencil.groups ?? []).flatMap(({ cells }) => cells)].every(
      (cell) => cell < state.tiles.length,
    );
    if (signs.includes(!hasEnded) || !fits || new Set(marks).size < marks.length) throw failure('damaged-game');
    return { ...game, moves: movesIn(state), measures: hasEnded ? measure(loaded, provenance) : null };
  });
}

/** @param {v.InferInput<typeof GAME>} fields Throws if one is damaged. */
export const makeSavedGame = (fields) => v.parse(GAME, fields);

/**
 * A new game, with an identity of its own. The moves in it so far count as given.
 * @param {import('../engine/core.js').Game} game is freed
 * @param {Partial<Provenance>} [known]
 * @param {Partial<SavedGame>} [fields]
 */
export function newSavedGame(game, known = {}, fields = {}) {
  const state = game.state();
  // A board may be won by its given first click.
  const provenance = { ...known, tier: tierOf(state), endedAt: isOver(state) ? Date.now() : null };
  const given = { moves: movesIn(state), givenMoves: state.moves, playedAt: Date.now() };
  return makeSavedGame({ id: freshId(), save: intoSave(game), provenance, ...given, ...fields });
}
