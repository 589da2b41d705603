/** What the database keeps beside games: Learn, bookmarks, the analysis board, sets, drafts and players' names. Each is a note with a name. */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { byKeys } from './merge.js';
import { AMOUNT, between, COUNT, DAY, MOMENT, numberThat, SHAPE, startingWith } from './schemas.js';

/** @type {import('../../pkg/minesweeper.js').Pattern[]} In the order in which a player needs them. */
export const PATTERNS = [
  'single',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'pair',
  'chain',
  'mine-count',
  'contradiction',
  'cases',
];
export const MAX_STUDIED = 100;
/** Of the mistakes that were never practised the latest stay, and of the others those that are due soonest. */
const MAX_CARDS = { new: 50, practised: 200 };

/** @type {(min: number, max: number) => v.GenericSchema<number>} */
const within = (min, max) => numberThat((value) => value >= min && value <= max);
const SUM = within(0, 1e9);
/** The player's replays have their own room in each list, so that neither they nor games played here crowd out the other. */
const IS_REPLAY = v.optional(v.boolean(), false);

/** A mistake that comes back: move `at` of a `game`. Its `memory` is null until it is practised. */
const CARD = v.object({
  game: v.string(),
  isReplay: IS_REPLAY,
  at: COUNT,
  madeAt: MOMENT,
  /** Of the exercise. Empty once it is known to be damaged. */
  save: v.string(),
  dueOn: DAY,
  memory: v.nullable(v.object({ stability: within(0.001, 36_500), difficulty: within(1, 10), on: DAY, times: COUNT })),
});

const TALLY = v.object({ pattern: v.picklist(PATTERNS), seen: SUM, missed: SUM, logMs: SUM, logMsSquared: SUM });

const LEARNING = v.object({
  id: v.literal('learning'),
  /** Those that were finished. */
  lessons: v.array(v.string()),
  /** The best score at each pattern. */
  sprints: v.record(v.string(), COUNT),
  cards: v.array(CARD),
  /** The oldest first. */
  studied: v.array(v.object({ id: v.string(), isReplay: IS_REPLAY, endedAt: MOMENT, tallies: v.array(TALLY) })),
});

/** How far the player has come in a lesson, drill, sprint or a game's mistakes. Its id is that place's address. */
const BOOKMARK = v.object({
  id: startingWith('#'),
  stamp: COUNT,
  seed: COUNT,
  at: COUNT,
  score: COUNT,
  slips: COUNT,
  ms: AMOUNT,
  /** The exercise on the board has had a slip or help. */
  isSpoilt: v.boolean(),
});

/** The position is `.mine` text. `doubtful` cells were read from a picture, and are still to be checked. */
const DRAWING = v.object({
  id: v.literal('analysis'),
  stamp: COUNT,
  position: v.string(),
  doubtful: v.optional(v.array(COUNT)),
});

/** Whether the replays with a name in them are the player's. The name follows the colon of its id. */
const PLAYER = v.object({ id: startingWith('player:'), stamp: COUNT, isOwn: v.boolean() });

export const MOST_ITEMS = 50;

/** Puzzles, as save texts, and questions, as `.mine` text. A deleted set stays, empty, so that an older copy is known. */
const SET = v.object({
  id: startingWith('set:'),
  stamp: COUNT,
  title: v.string(),
  items: v.array(v.union([v.object({ save: v.string() }), v.object({ position: v.string() })])),
  isMadeHere: v.boolean(),
  isDeleted: v.boolean(),
  /** To its questions, by their text. `tried` is a slip or help, with no answer yet. Its puzzles are games. */
  answers: v.record(v.string(), v.picklist(['tried', 'solved', 'clean'])),
});

export const DRAFT_SIDES = { min: 3, max: 30 };
const DRAFT_SIDE = between(DRAFT_SIDES.min, DRAFT_SIDES.max);

/** A puzzle in the making. The maker's address follows the colon of its id. */
const DRAFT = v.object({
  id: startingWith('draft:'),
  stamp: COUNT,
  width: DRAFT_SIDE,
  height: DRAFT_SIDE,
  shape: SHAPE,
  mineCells: v.array(COUNT),
  opened: v.array(COUNT),
});

/**
 * @typedef {v.InferOutput<typeof SET>} PuzzleSet
 * @typedef {v.InferOutput<typeof DRAFT>} Draft
 * @typedef {v.InferOutput<typeof CARD>} Card
 * @typedef {v.InferOutput<typeof LEARNING>} Learning
 * @typedef {v.InferOutput<typeof BOOKMARK>} Bookmark
 * @typedef {v.InferOutput<typeof DRAWING>} Drawing
 * @typedef {Learning | Bookmark | Drawing | PuzzleSet | Draft | v.InferOutput<typeof PLAYER>} Note
 */

export const NOTE_FORM = new StoredForm('game', v.union([LEARNING, BOOKMARK, DRAWING, SET, DRAFT, PLAYER]));

/** @type {Learning} */
export const NO_LEARNING = { id: 'learning', lessons: [], sprints: {}, cards: [], studied: [] };

/** @param {Pick<Card, 'game' | 'at'>} card */
export const cardId = ({ game, at }) => `${game} ${at}`;

/** @param {Record<string, number>[]} scores */
const highest = (...scores) => Object.fromEntries(scores.flatMap(Object.entries).sort((a, b) => a[1] - b[1]));

/** @type {<Item extends { isReplay: boolean }>(items: Item[], start: number, end?: number) => Item[]} A slice of each. */
const ofEachKind = (items, start, end) =>
  [false, true].flatMap((kind) => items.filter(({ isReplay }) => isReplay === kind).slice(start, end));

/** @type {(one: Learning, other: Learning) => Learning} Of two copies of a card, the one that was practised more stays. */
export function mergeLearning(one, other) {
  const copies = [...one.cards, ...other.cards].sort(
    byKeys((card) => [!card.save, card.memory?.times ?? 0, card.dueOn]),
  );
  const cards = [...new Map(copies.map((card) => [cardId(card), card])).values()];
  const fresh = cards.filter(({ memory }) => !memory).sort(byKeys(({ madeAt, game, at }) => [-madeAt, game, at]));
  const practised = cards.filter(({ memory }) => memory).sort(byKeys(({ dueOn, game, at }) => [dueOn, game, at]));
  const studied = [...new Map([...one.studied, ...other.studied].map((game) => [game.id, game])).values()];
  return {
    id: 'learning',
    lessons: [...new Set([...one.lessons, ...other.lessons])].sort(),
    sprints: highest(one.sprints, other.sprints),
    cards: [...practised.slice(0, MAX_CARDS.practised), ...ofEachKind(fresh, 0, MAX_CARDS.new)],
    studied: ofEachKind(studied.sort(byKeys(({ endedAt, id }) => [endedAt, id])), -MAX_STUDIED),
  };
}

/** @type {(note: Note, other?: Note | null) => Note} What was learnt adds up. Of any other note, the later stays. */
export function mergeNotes(note, other) {
  if (!other) return note;
  if ('stamp' in note && 'stamp' in other) return other.stamp > note.stamp ? other : note;
  return mergeLearning(/** @type {Learning} */ (note), /** @type {Learning} */ (other));
}
