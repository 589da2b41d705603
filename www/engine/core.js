/** The rules, on the page's own thread. The solver and the readers of files are larger, and the worker loads them. */
import { Game, Tile } from '../../pkg-core/minesweeper.js';

export { default as loadCore, Game, Mouse, maxMines, NumberState, Tile } from '../../pkg-core/minesweeper.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').Aid} Aid
 * @typedef {import('../../pkg/minesweeper.js').BbbvRange} BbbvRange
 * @typedef {import('../../pkg/minesweeper.js').Click} Click
 * @typedef {import('../../pkg/minesweeper.js').Decision} Decision
 * @typedef {import('../../pkg/minesweeper.js').Grade} Grade
 * @typedef {import('../../pkg/minesweeper.js').MouseEventName} MouseEventName
 * @typedef {import('../../pkg/minesweeper.js').Options} Options
 * @typedef {import('../../pkg/minesweeper.js').Outcome} Outcome
 * @typedef {import('../../pkg-solver/minesweeper.js').Position} Position
 * @typedef {import('../../pkg/minesweeper.js').Shape} Shape
 * @typedef {import('../../pkg/minesweeper.js').State} State
 * @typedef {import('../../pkg/minesweeper.js').Summary} Summary
 * @typedef {import('../../pkg/minesweeper.js').Tier} Tier
 */

/** @type {Aid[]} Each has a setting of its name. */
export const AIDS = ['flagAround', 'autopilot'];

/** @param {Pick<Options, 'fairness'>} rules */
export const isFair = ({ fairness = 'off' }) => fairness !== 'off';

/** @param {Partial<State>} state Null unless it is a puzzle's, and 0 if that names none. */
export const tierOf = ({ puzzle }) => (puzzle ? (puzzle.tier ?? 0) : null);

/** @param {number} tile the code of an opened cell is its number */
export const isOpened = (tile) => tile < Tile.Covered;

/** @param {{ status?: State['status'] }} state */
export const isOver = ({ status }) => status === 'won' || status === 'lost';

/**
 * Reads something from a game, and frees that. Throws if the save is damaged.
 * @template Result
 * @param {string | Game} source a save, or a game that the caller is done with
 * @param {(game: Game) => Result} read
 */
export function inspect(source, read) {
  const game = typeof source === 'string' ? Game.load(source) : source;
  try {
    return read(game);
  } finally {
    game.free();
  }
}

/**
 * The position to ask about. Of a lost game, it is the one in which the fatal move was made.
 * @param {Game} game
 */
export function positionInQuestion(game) {
  const { status, moves } = game.state();
  return status === 'lost' ? inspect(game.rewound(moves - 1), (before) => before.position()) : game.position();
}

/** @param {Game} game is freed */
export const intoSave = (game) => inspect(game, () => game.save());
