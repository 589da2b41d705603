/** The course. Lessons are data, which `lesson.js` plays and `tests/wasm/lessons.test.js` holds to the solver. */
import { BASICS } from './lessons/basics.js';
import { DEEPER } from './lessons/deeper.js';
import { PAIRS } from './lessons/pairs.js';

/**
 * @typedef {object} Step
 * @property {string} board as `notation.js` reads it
 * @property {import('../../words/parts.js').Key<'learn'>} say the key of its words
 * @property {Partial<Record<import('../../board/marks.js').Mark, string>>} [marks] cells, parted by spaces
 * @property {import('./trainer.js').Goal} [goal] what the player has to do, if anything
 * @property {'open' | 'flag' | 'chord'} [how] adds how that move is made on their device
 * @property {Claims} [claims]
 *
 * @typedef {object} Claims What its words say beyond its marks, for the test to check.
 * @property {number} [exactly] so many mines lie in the `subject` cells
 * @property {number} [atMost] the same, at most
 * @property {number[]} [needs] what the `clue` numbers still need, beside their flags
 * @property {number} [minesLeft]
 * @property {number} [risk] of each `subject` cell
 * @property {import('../../../pkg/minesweeper.js').Pattern} [pattern] of the easiest safe move
 *
 * @typedef {object} Lesson
 * @property {string} id that of its pattern, where it has one
 * @property {Step[]} steps
 * @property {import('../../../pkg/minesweeper.js').Pattern} [drill] to practise it with
 * @property {keyof typeof import('../../game/levels.js').LEVELS} [level] that the player is then ready for
 */

/** @type {Lesson[]} */
export const COURSE = [...BASICS, ...PAIRS, ...DEEPER];

/** @param {string} name of a lesson, or of any pattern */
export const lessonNamed = (name) => COURSE.find(({ id }) => id === (name === 'cases' ? 'contradiction' : name));
