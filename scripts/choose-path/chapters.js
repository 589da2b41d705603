/** What each chapter of the path is about, and the rounds that each of its puzzles takes. */
import { gradePuzzle } from '../../tests/wasm/engine.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').Pattern} Pattern
 * @typedef {import('./hints.js').Insight} Insight
 * @typedef {object} Chapter
 * @property {string} id
 * @property {import('./candidates.js').Shape} shape
 * @property {Record<number, number[]>} rounds by deep rounds, each puzzle's pair and deep rounds together
 * @property {Pattern[]} patterns those that its hints may use, so that no idea comes before its time
 * @property {(insights: Insight[], board: import('./candidates.js').Board) => boolean} [hasIdea]
 */

/** @type {Pattern[]} */
const PAIRS = ['1-1', '1-2', '1-2-1', '1-2-2-1', 'pair'];
/** @type {Pattern[]} */
const UP_TO_CHAINS = [...PAIRS, 'mine-count', 'chain'];

/** @type {(...patterns: Pattern[]) => (insights: Insight[]) => boolean} */
const uses =
  (...patterns) =>
  (insights) =>
    insights.some(({ pattern }) => patterns.includes(pattern));

/** @type {Chapter[]} */
export const CHAPTERS = [
  {
    id: 'pairs',
    shape: 'square',
    rounds: { 0: [1, 1, 1, 2, 2, 2, 2, 3, 3, 3] },
    patterns: ['1-1', '1-2'],
    hasIdea: (insights, board) => insights[0].clues === 2 && insights.length === gradePuzzle(board).pairRounds,
  },
  {
    id: 'patterns',
    shape: 'square',
    rounds: { 0: [3, 3, 3, 3, 4, 4, 4, 4, 4, 4] },
    patterns: PAIRS,
    hasIdea: uses('1-2-1', '1-2-2-1'),
  },
  { id: 'hex', shape: 'hex', rounds: { 0: [4, 4, 4, 5, 5, 5, 5, 6, 6, 6] }, patterns: PAIRS },
  { id: 'ladders', shape: 'square', rounds: { 0: [7, 7, 7, 7, 8, 8, 8, 8, 9, 9] }, patterns: PAIRS },
  {
    id: 'counting',
    shape: 'square',
    rounds: { 1: [4, 4, 4, 5, 5, 5, 5, 6, 6, 6] },
    patterns: [...PAIRS, 'mine-count'],
    hasIdea: (insights) => insights.some(({ needsTotal }) => needsTotal),
  },
  {
    id: 'wrap',
    shape: 'wrap',
    rounds: { 2: [7, 7, 7, 7, 7, 7, 7, 7, 8, 8] },
    patterns: UP_TO_CHAINS,
    hasIdea: (insights, board) =>
      insights.filter(({ crossesEdge }) => crossesEdge).length >= 2 &&
      !gradePuzzle({ ...board, shape: 'square' }).isSolvable,
  },
  {
    id: 'chains',
    shape: 'square',
    rounds: { 2: [8, 8, 8], 3: [8, 8, 8, 8, 9], 4: [10, 10] },
    patterns: UP_TO_CHAINS,
    hasIdea: (insights) => insights.filter(({ pattern }) => pattern === 'chain').length >= 2,
  },
  {
    id: 'knight',
    shape: 'knight',
    rounds: { 4: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10] },
    patterns: [...UP_TO_CHAINS, 'contradiction'],
  },
  {
    id: 'what-if',
    shape: 'square',
    rounds: { 4: [10, 10, 11, 11], 5: [11, 11, 11, 11], 6: [12, 12] },
    patterns: [...UP_TO_CHAINS, 'contradiction'],
    hasIdea: uses('contradiction'),
  },
  {
    id: 'summit',
    shape: 'square',
    rounds: { 6: [12, 12, 13, 13, 13], 7: [13, 13, 13, 14, 14] },
    patterns: [...UP_TO_CHAINS, 'contradiction', 'cases'],
    hasIdea: uses('contradiction', 'cases'),
  },
];
