/** The rules, on the page's own thread. The rest of the engine is a larger module that only the worker loads. */
export { default as loadCore, Game, Mouse, maxMines } from '../../pkg-core/minesweeper.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').Click} Click
 * @typedef {import('../../pkg/minesweeper.js').Grade} Grade
 * @typedef {import('../../pkg/minesweeper.js').MouseEventName} MouseEventName
 * @typedef {import('../../pkg/minesweeper.js').Options} Options
 * @typedef {import('../../pkg/minesweeper.js').Outcome} Outcome
 * @typedef {import('../../pkg/minesweeper.js').State} State
 * @typedef {import('../../pkg/minesweeper.js').Summary} Summary
 */
