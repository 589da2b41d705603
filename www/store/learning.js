/** What the player has learnt: lessons and sprints done, the queue of their mistakes, and the figures of their games. */
import { Emitter } from '../emitter.js';
import { StoredForm } from './form.js';
import { hasShape, isAmount, isCount, isDay, isListOf, isMoment, isOneOf, isText, orNull } from './shapes.js';
import { deviceStore, onStored, reportFullStorage } from './storage.js';

/**
 * @typedef {object} Card A mistake that comes back.
 * @property {string} game the id of the game that it was made in
 * @property {number} at the move
 * @property {number} madeAt
 * @property {string} save of the exercise
 * @property {string} dueOn
 * @property {{ stability: number, difficulty: number, on: string, times: number } | null} memory null until practised
 *
 * @typedef {{ id: string, endedAt: number, tallies: import('../../pkg/minesweeper.js').PatternTally[] }} StudiedGame
 *
 * @typedef {object} Learning
 * @property {string[]} lessons those that were finished
 * @property {Record<string, number>} sprints the best score at each pattern
 * @property {string[]} claimed the ids of replays that the player says are theirs
 * @property {Card[]} cards
 * @property {StudiedGame[]} studied the oldest first
 */

const NAME = 'learning';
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

/** @type {Learning} */
const NOTHING = { lessons: [], sprints: {}, claimed: [], cards: [], studied: [] };

/** @type {(min: number, max: number) => import('./shapes.js').Check} */
const isWithin = (min, max) => (value) => isAmount(value) && Number(value) >= min && Number(value) <= max;
const isSum = isWithin(0, 1e9);
const isMemory = hasShape({
  stability: isWithin(0.001, 36_500),
  difficulty: isWithin(1, 10),
  on: isDay,
  times: isCount,
});
const isTally = hasShape({
  pattern: isOneOf(...PATTERNS),
  seen: isSum,
  missed: isSum,
  logMs: isSum,
  logMsSquared: isSum,
});

/** @type {StoredForm<Learning>} */
export const LEARNING_FORM = new StoredForm(
  'game',
  hasShape({
    lessons: isListOf(isText),
    sprints: (sprints) => hasShape({})(sprints) && Object.values(Object(sprints)).every(isCount),
    claimed: isListOf(isText),
    cards: isListOf(
      hasShape({ game: isText, at: isCount, madeAt: isMoment, save: isText, dueOn: isDay, memory: orNull(isMemory) }),
    ),
    studied: isListOf(hasShape({ id: isText, endedAt: isMoment, tallies: isListOf(isTally) })),
  }),
);

/** @type {Emitter<{ change: [] }>} In this tab or any other. */
export const learningEvents = new Emitter();

/** @type {Learning | null} What the device refused, which still serves this visit. */
let unsaved = null;
let isListening = false;

export function learning() {
  if (!isListening) onStored((name) => name === NAME && learningEvents.emit('change'));
  isListening = true;
  return unsaved ?? deviceStore.read(NAME, LEARNING_FORM.read) ?? NOTHING;
}

/** @param {(known: Learning) => Partial<Learning>} change is given what any tab last stored */
export function changeLearning(change) {
  const known = learning();
  const changed = trimmed({ ...known, ...change(known) });
  // What a later release has stored is left as it is.
  const isNewer = known === NOTHING && deviceStore.text(NAME) !== null;
  unsaved = isNewer || deviceStore.write(NAME, LEARNING_FORM.write(changed)) ? null : changed;
  if (unsaved) reportFullStorage();
  learningEvents.emit('change');
}

/** @type {(all: Learning) => Learning} */
function trimmed({ cards, studied, ...rest }) {
  const fresh = cards.filter(({ memory }) => !memory).sort((a, b) => b.madeAt - a.madeAt || a.at - b.at);
  const practised = cards.filter(({ memory }) => memory).sort((a, b) => a.dueOn.localeCompare(b.dueOn));
  return {
    ...rest,
    cards: [...practised.slice(0, MAX_CARDS.practised), ...fresh.slice(0, MAX_CARDS.new)],
    studied: studied.toSorted((a, b) => a.endedAt - b.endedAt).slice(-MAX_STUDIED),
  };
}

/** @param {Pick<Card, 'game' | 'at'>} card */
export const cardId = ({ game, at }) => `${game} ${at}`;

/**
 * Adds what is not known yet. Of two copies of a card, the one that was practised more stays.
 * @param {Partial<Learning>} news
 */
export function addLearning({ lessons = [], sprints = {}, claimed = [], cards = [], studied = [] }) {
  const byPractice = (/** @type {Card} */ a, /** @type {Card} */ b) => (a.memory?.times ?? 0) - (b.memory?.times ?? 0);
  const scores = (/** @type {Learning} */ known) => [...Object.entries(known.sprints), ...Object.entries(sprints)];
  changeLearning((known) => ({
    lessons: [...new Set([...known.lessons, ...lessons])],
    sprints: Object.fromEntries(scores(known).sort((a, b) => a[1] - b[1])),
    claimed: [...new Set([...known.claimed, ...claimed])],
    cards: [...new Map([...cards, ...known.cards].sort(byPractice).map((card) => [cardId(card), card])).values()],
    studied: [...new Map([...known.studied, ...studied].map((game) => [game.id, game])).values()],
  }));
}

/** @param {(id: string) => boolean} isGone of a game. Its mistakes and figures go with it. */
export const forgetGames = (isGone) =>
  changeLearning(({ claimed, cards, studied }) => ({
    claimed: claimed.filter((id) => !isGone(id)),
    cards: cards.filter(({ game }) => !isGone(game)),
    studied: studied.filter(({ id }) => !isGone(id)),
  }));
