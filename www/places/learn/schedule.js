/** When each mistake comes back: sooner after a slip, and at growing intervals after each clean answer. */
import { FSRSAlgorithm, Rating } from 'ts-fsrs';
import { addDays, daysBetween } from '../../game/calendar.js';

/** @typedef {import('../../store/note-forms.js').Card} Card */

// No repeats within minutes: those teach an answer by heart, and the aim is to see the pattern.
const fsrs = new FSRSAlgorithm({ enable_short_term: false, enable_fuzz: false, maximum_interval: 365 });

/** @type {(cards: Card[], day: string) => Card[]} */
export const dueCards = (cards, day) => cards.filter(({ dueOn }) => dueOn <= day);

/** @type {(card: Card, isClean: boolean, day: string) => Card} */
export function afterPractice(card, isClean, day) {
  const { memory } = card;
  const elapsed = memory ? Math.max(0, daysBetween(memory.on, day)) : 0;
  const { stability, difficulty } = fsrs.next_state(memory, elapsed, isClean ? Rating.Good : Rating.Again);
  const dueOn = addDays(day, isClean ? fsrs.next_interval(stability, elapsed) : 1);
  return { ...card, dueOn, memory: { stability, difficulty, on: day, times: (memory?.times ?? 0) + 1 } };
}

/** @param {Card} card One of the board's seven rotations and reflections, and never the same twice in a row. */
export const wayToShow = ({ at, memory }) => 1 + ((at + 3 * (memory?.times ?? 0)) % 7);
