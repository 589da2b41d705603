/** A game with all that is needed to go on with it, and its stored form. */
import { inspect, intoSave, isOver, tierOf } from '../engine/core.js';
import { failure } from '../failure.js';
import { StoredForm } from './form.js';
import { whole } from './long-saves.js';
import { addDayAndTier, makeProvenance, PROVENANCE_CHECKS, withHelpOf } from './provenance.js';
import { hasShape, isAmount, isCount, isId, isListOf, isMoment, isSwitch, isText, orAbsent, orNull } from './shapes.js';
import { freshId } from './storage.js';

/**
 * @typedef {import('./provenance.js').Provenance} Provenance
 *
 * @typedef {Record<'mines' | 'safe', number[]>} Pencil The cells that the player supposes to be so.
 *
 * @typedef {object} Ghost The game that this one races.
 * @property {string} id
 * @property {string | null} player
 * @property {boolean} own
 * @property {boolean} [wasHelped]
 * @property {number} steps the board's 3BV, in so many equal parts
 * @property {number[]} times when it had solved each part that it came to
 *
 * @typedef {object} Standing
 * @property {number | null} startCell marked as the place to begin
 * @property {number} givenMoves made for the player, so not on the clock
 * @property {number} ownMoves made by the player
 * @property {number} clockMs
 * @property {boolean} paused by the player
 * @property {boolean} flagMode
 * @property {Pencil} pencil
 * @property {{ id: string, at: number }} [review] the game and move from whose review this one was played on
 * @property {Ghost} [ghost]
 * @property {boolean} isLeft the player went on to another game, so a new visit does not resume this one
 * @property {boolean} isRecorded the history has taken it
 * @property {number} playedAt the time of its last move, mark or pause, which only grows: the later copy is the game
 *
 * @typedef {import('./provenance.js').GameRecord & Standing} SavedGame
 *
 * @typedef {Omit<Provenance, 'endedAt'> & Pick<Standing, 'startCell' | 'givenMoves'>
 *   & { end: { at: number, filed: boolean } | null }} StoredProvenance Under version 1's name, which readers may rely on.
 * @typedef {Omit<SavedGame, 'provenance' | 'startCell' | 'givenMoves' | 'isRecorded'> & { story: StoredProvenance }} Stored
 */

/** @type {Pencil} */
export const NO_PENCIL = { mines: [], safe: [] };

const isStored = hasShape({
  id: isId,
  save: isText,
  ownMoves: isCount,
  clockMs: (ms) => isAmount(ms) && isMoment(Math.floor(Number(ms))),
  paused: isSwitch,
  flagMode: isSwitch,
  pencil: hasShape({ mines: isListOf(isCount), safe: isListOf(isCount) }),
  review: orAbsent(hasShape({ id: isId, at: isCount })),
  ghost: orAbsent(
    hasShape({ id: isId, player: orNull(isText), own: isSwitch, steps: isCount, times: isListOf(isAmount) }),
  ),
  isLeft: isSwitch,
  playedAt: isMoment,
  story: hasShape({
    ...PROVENANCE_CHECKS,
    startCell: orNull(isCount),
    givenMoves: isCount,
    end: orNull(hasShape({ at: isMoment, filed: isSwitch })),
  }),
});

/**
 * Flags that came and went before the first click are no game yet.
 * @type {(state: import('../engine/core.js').State, mines: number, givenMoves: number) => number}
 */
export const countOwnMoves = ({ status, minesLeft, moves }, mines, givenMoves) =>
  status === 'ready' && minesLeft === mines ? 0 : Math.max(0, moves - givenMoves);

/**
 * Version 2 gives a game its identity. A dealt board takes the id under which version 1 would have put it into the
 * history, so that all its copies and its ending are known as one.
 * @param {Stored & { savedAt: number, story: { end: { id: string } | null } }} old
 */
function addIdentity({ save, story, clockMs, paused, savedAt }) {
  const [{ seed, mines }, state] = inspect(save, (game) => /** @type {const} */ ([game.options(), game.state()]));
  const boardId = seed ? `${seed.slice(0, 40)}-${state.firstCell}` : freshId();
  // Of any other board there can be several attempts, so only exact copies are taken for one game.
  const copyId = story.end?.id ?? [story.origin, save.slice(-9), savedAt, clockMs].join('-');
  const end = isOver(state) ? (story.end ?? { at: savedAt, filed: true }) : null;
  return {
    id: story.origin === 'dealt' ? boardId : copyId,
    save,
    story: { ...story, own: true, player: null, startedAt: null, end },
    ownMoves: countOwnMoves(state, mines, story.givenMoves),
    clockMs,
    paused,
    flagMode: false,
    isLeft: false,
    playedAt: savedAt,
  };
}

/** @param {{ story: object }} old */
const addPencil = (old) => ({ ...old, pencil: NO_PENCIL, story: addDayAndTier(old.story) });

/** @type {StoredForm<Stored>} */
const FORM = new StoredForm('game', isStored, [addIdentity, addPencil]);

/**
 * Checks the form alone: loading a huge save takes long, and is left until it is used.
 * @param {unknown} stored
 * @returns {SavedGame}
 */
export function readSavedGame(stored) {
  const { id, save, story, ownMoves, clockMs, paused, flagMode, pencil, review, ghost, isLeft, playedAt } = FORM.read(
    whole(stored),
  );
  const { startCell, givenMoves, end } = story;
  const provenance = makeProvenance({ ...story, endedAt: end?.at });
  const standing = { startCell, givenMoves, ownMoves, clockMs, paused, flagMode, pencil, isLeft, playedAt };
  return {
    id,
    save,
    provenance,
    ...standing,
    ...(review && { review }),
    ...(ghost && { ghost }),
    isRecorded: Boolean(end?.filed),
  };
}

/** @param {SavedGame} game */
export function writeSavedGame({ provenance: { endedAt, ...known }, startCell, givenMoves, isRecorded, ...rest }) {
  const end = endedAt === null ? null : { at: endedAt, filed: isRecorded };
  return FORM.write({ ...rest, story: { ...known, startCell, givenMoves, end } });
}

/** @param {SavedGame} game */
export const hasPencilMarks = ({ pencil }) => pencil.mines.length + pencil.safe.length > 0;

/** @param {SavedGame} game */
export const hasEnded = (game) => game.provenance.endedAt !== null;

/**
 * Throws unless the save loads and agrees with what is said of it.
 * @param {SavedGame} game
 */
export function verify(game) {
  const state = inspect(game.save, (loaded) => loaded.state());
  const isEndKnown = isOver(state) === hasEnded(game) || !game.provenance.own;
  const cells = [game.startCell ?? 0, ...game.pencil.mines, ...game.pencil.safe];
  const fits = cells.every((cell) => cell < state.tiles.length) && new Set(cells.slice(1)).size === cells.length - 1;
  if (!isEndKnown || !fits) throw failure('damaged-game');
  return game;
}

/**
 * @param {import('./provenance.js').GameRecord} record
 * @param {Partial<Standing>} [standing]
 * @returns {SavedGame}
 */
export const savedGameOf = (record, standing) => ({
  ...record,
  startCell: null,
  givenMoves: 0,
  ownMoves: 0,
  clockMs: 0,
  paused: false,
  flagMode: false,
  pencil: NO_PENCIL,
  isLeft: false,
  isRecorded: false,
  playedAt: Date.now(),
  ...standing,
});

/**
 * A new game, with an identity of its own. The moves in it so far count as given.
 * @param {import('../engine/core.js').Game} game is freed
 * @param {Partial<Provenance>} [known]
 * @param {Partial<Standing>} [standing]
 */
export function newSavedGame(game, known = {}, standing = {}) {
  const state = game.state();
  // A board may be won by its given first click.
  const provenance = makeProvenance({ ...known, tier: tierOf(state), endedAt: isOver(state) ? Date.now() : null });
  const given = { givenMoves: state.moves, isRecorded: isOver(state) };
  return savedGameOf({ id: freshId(), save: intoSave(game), provenance }, { ...given, ...standing });
}

/**
 * One game out of two copies of it: the one played last, with the help that either had. Among equals, the first.
 * @param {SavedGame} copy
 * @param {SavedGame | null} other
 * @returns {SavedGame}
 */
export function mergeCopies(copy, other) {
  if (!other) return copy;
  const isBehind = hasEnded(copy) === hasEnded(other) ? other.playedAt > copy.playedAt : hasEnded(other);
  const [ahead, behind] = isBehind ? [other, copy] : [copy, other];
  const clockMs = ahead.playedAt === behind.playedAt ? Math.max(ahead.clockMs, behind.clockMs) : ahead.clockMs;
  return { ...ahead, clockMs, provenance: withHelpOf(ahead.provenance, behind.provenance) };
}

/**
 * Whether one of two copies only continues the other.
 * @type {(save: string, other: string) => boolean}
 */
export const isSameLineOfPlay = (save, other) =>
  save === other ||
  inspect(save, (one) =>
    inspect(other, (two) => {
      const moves = Math.min(one.state().moves, two.state().moves);
      return intoSave(one.rewound(moves)) === intoSave(two.rewound(moves));
    }),
  );
