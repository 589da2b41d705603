/**
 * Reads the forms in which releases up to the database's version 6 stored things, as today's games and notes. Each
 * reader throws on what is damaged.
 */
import * as v from 'valibot';
import { inspect, isOver } from '../../engine/core.js';
import { dailyKind, isDay } from '../../game/days.js';
import { StoredForm } from '../form.js';
import { countOwnMoves, makeSavedGame, verify } from '../game.js';
import { NOTE_FORM } from '../note-forms.js';
import { isRanked } from '../provenance.js';
import { between, COUNT, ID, MOMENT } from '../schemas.js';
import { freshId } from '../storage.js';
import { withFactsOf } from '../twins.js';

/** @typedef {import('../game.js').SavedGame} SavedGame */

/** @param {object} fields */
const checked = (fields) => verify(makeSavedGame(Object(fields)));

/**
 * Version 2 gave a game its identity. A dealt board takes the id under which version 1 would have put it into the
 * history, so that all its copies and its ending are known as one.
 * @param {{ save: string, clockMs: number, paused: boolean, savedAt: number,
 *   story: { origin: string, givenMoves: number, end: { id: string } | null } }} old
 */
function addIdentity({ save, story, clockMs, paused, savedAt }) {
  const [{ seed, mines }, state] = inspect(save, (game) => /** @type {const} */ ([game.options(), game.state()]));
  const boardId = seed ? `${seed.slice(0, 40)}-${state.firstCell}` : freshId();
  // Of any other board there can be several attempts, so only exact copies are taken for one game.
  const copyId = story.end?.id ?? [story.origin, save.slice(-9), savedAt, clockMs].join('-');
  const end = isOver(state) ? (story.end ?? { at: savedAt, filed: true }) : null;
  return {
    id: story.origin === 'dealt' ? boardId : copyId,
    ownMoves: countOwnMoves(state, mines, story.givenMoves),
    ...{ save, story: { ...story, end }, clockMs, paused, flagMode: false, playedAt: savedAt },
  };
}

const STORY = v.looseObject({
  origin: v.string(),
  startCell: v.nullable(COUNT),
  givenMoves: COUNT,
  /** `filed` says that the history has taken the game, and the player may since have deleted it there. */
  end: v.nullable(v.object({ at: MOMENT, filed: v.boolean() })),
});

export const WEB_STORAGE_GAME = new StoredForm(
  'game',
  v.looseObject({
    id: ID,
    save: v.string(),
    story: STORY,
    clockMs: v.number(),
    playedAt: MOMENT,
    flagMode: v.boolean(),
  }),
  // What version 3 added has defaults.
  [addIdentity, (same) => same],
);

/** @param {unknown} stored a game as Web Storage held it, with its whole save. Gives none if the history has it. */
export function readSavedGame(stored) {
  const { story, ...game } = WEB_STORAGE_GAME.read(stored);
  const { startCell, givenMoves, end } = story;
  const fields = {
    ...{ startCell, givenMoves, clockMs: Math.floor(game.clockMs) },
    ...{ status: end ? 'ended' : 'live', stamp: end?.at ?? game.playedAt, endStamp: end?.at ?? null },
  };
  const read = checked({ ...game, ...fields, provenance: { ...story, endedAt: end?.at } });
  return end?.filed ? [] : [read];
}

/**
 * A tombstone for a game of which only facts are known. If the game itself is there too, the merge gives it the facts.
 * @type {(id: string, facts: object, fields?: Partial<SavedGame>) => SavedGame}
 */
const factsAbout = (id, facts, fields) => checked({ id, save: '', provenance: facts, status: 'deleted', ...fields });

const ENTRY = v.looseObject({ id: ID, save: v.string(), endedAt: MOMENT, origin: v.string(), assisted: v.boolean() });

/**
 * A finished game from the history or a backup, of any version: its figures come from a replay. If a game was given up
 * before it, a tombstone for that one follows.
 * @param {unknown} stored
 */
export function readEntry(stored) {
  const { id, save, followsQuit, ...facts } = v.parse(ENTRY, stored);
  // Version 1 showed whose a game was only in the ids that it gave to replays.
  const provenance = { own: !/^(shared|imported)-/.test(id), ...facts };
  const stamp = facts.endedAt;
  const game = checked({ id, save, provenance, status: 'ended', stamp, endStamp: stamp });
  const { group = '', timeMs = 0 } = game.measures ?? {};
  const entry = { ...game, clockMs: Math.floor(timeMs), playedAt: stamp, ownMoves: game.moves };
  return followsQuit ? [entry, factsAbout(`${id}:before`, {}, { giveUp: { stamp, group } })] : [entry];
}

const SWITCH = v.optional(v.boolean());
const LINE = v.object({
  ...{ id: v.string(), assisted: SWITCH, shared: SWITCH, cleared: SWITCH },
  ...{ tries: v.optional(COUNT), quitAt: v.optional(MOMENT) },
});
const LEDGER = v.object({ version: between(1, 1), lines: v.array(LINE) });

/**
 * The ledger's facts about games, days and give-ups.
 * @param {unknown} stored
 * @param {SavedGame[]} games all that were stored with it
 */
export function readLedger(stored, games) {
  /** @type {Map<string | undefined, number>} */
  const lastWins = new Map();
  for (const { measures, endStamp, provenance } of games) {
    if (measures?.won && isRanked(provenance))
      lastWins.set(measures.group, Math.max(Number(endStamp), lastWins.get(measures.group) ?? 0));
  }
  return v.parse(LEDGER, stored).lines.flatMap(({ id, assisted, shared, cleared, tries, quitAt }) => {
    if (quitAt) {
      const [, group, game] = id.split(' ');
      // An earlier one is noted on the game that followed it, if it ended a streak at all.
      const endsStreak = quitAt >= (lastWins.get(group) ?? Infinity) && quitAt <= Date.now();
      return endsStreak ? factsAbout(game, {}, { giveUp: { stamp: quitAt + 1, group } }) : [];
    }
    const [, isPuzzle, day] = /^daily(-puzzle)?:(.*)/.exec(id) ?? [];
    if (day) return cleared ? [] : triesAt(day, isPuzzle ? 0 : null, { assisted, attempt: tries });
    return assisted || shared ? factsAbout(id, { assisted, origin: shared ? 'shared' : 'dealt' }) : [];
  });
}

/** @type {(day: string, tier: number | null, facts: { assisted?: boolean, attempt?: number }) => SavedGame} */
const triesAt = (day, tier, facts) =>
  factsAbout(
    `${dailyKind({ tier })}:${day}:${facts.attempt ?? 0}`,
    { ...facts, origin: 'daily', day, tier },
    { ownMoves: 1 },
  );

/** @type {(settings: unknown, games: SavedGame[]) => SavedGame[]} Version 1 kept among its settings the last day that had help. */
export function readAssistedDay(settings, games) {
  const day = String(Object(settings).values?.assistedDay);
  const isCleared = games.some(({ provenance, measures }) => provenance.day === day && measures?.won);
  return isDay(day) && !isCleared ? [triesAt(day, null, { assisted: true })] : [];
}

/** @param {unknown} stored */
export function readLearning(stored) {
  const claimed = new Set(v.parse(v.array(v.string()), Object(stored).claimed));
  const { cards, studied } = Object(stored);
  return NOTE_FORM.read({
    ...Object(stored),
    id: 'learning',
    cards: cards.map((/** @type {{ game: string }} */ card) => ({ ...card, isReplay: claimed.has(card.game) })),
    studied: studied.map((/** @type {{ id: string }} */ game) => ({ ...game, isReplay: claimed.has(game.id) })),
  });
}

/**
 * Learn listed the replays that the player had claimed. Gives a later copy of each, which says so itself.
 * @type {(learning: unknown, games: SavedGame[]) => SavedGame[]}
 */
export function readClaims(learning, games) {
  const claimed = new Set([Object(learning).claimed].flat());
  return games
    .filter(({ id, provenance }) => claimed.has(id) && !provenance.own)
    .map((game) => ({ ...withFactsOf(game, game, { status: game.status, claimed: true }), stamp: game.stamp + 1 }));
}

/** @param {unknown} stored */
export const readDrawing = (stored) => NOTE_FORM.read({ ...Object(stored), id: 'analysis', stamp: 0 });

/** @param {unknown} stored */
export const readBookmark = (stored) =>
  NOTE_FORM.read({ ...Object(stored), id: Object(stored).address, stamp: 0, isSpoilt: false });
