/** What a set holds: puzzles, as save texts, and questions, as `.mine` text. The solver's build must be loaded. */
import { inspect, Tile } from '../../engine/core.js';
import { cellsToPrint, Position, puzzleOf, SolverGame } from '../../engine/solver.js';
import { wordsFrom } from '../../language.js';
import { puzzleTitle, withShape } from '../../play/rule-notes.js';
import { sceneOfSave } from '../page.js';

const t = wordsFrom('puzzles');

/**
 * @typedef {import('../../store/sets.js').Item} Item
 * @typedef {import('../../../pkg/minesweeper.js').PuzzleLike} PuzzleLike
 */

/** @param {string} position */
export function stateOfPosition(position) {
  const model = Position.parse(position);
  const state = model.state();
  model.free();
  return state;
}

/** @param {Item} item */
export const sceneOfItem = (item) => ('save' in item ? sceneOfSave(item.save) : stateOfPosition(item.position));

/** @param {Item} item */
export function kindOfItem(item) {
  const scene = sceneOfItem(item);
  return 'puzzle' in scene
    ? puzzleTitle(scene.puzzle?.tier ?? 0, scene.shape)
    : withShape(t('question.name'), scene.shape);
}

/** @param {PuzzleLike} puzzle Gives what its solver sees at first, and its mines as well. */
export function tilesWithMines(puzzle) {
  const { tiles } = inspect(SolverGame.fromPuzzle(puzzle), (game) => game.state());
  for (const cell of Array.from(puzzle.mineCells)) tiles[cell] = Tile.Mine;
  return tiles;
}

/** @param {string} save of a puzzle */
export function solvedScene(save) {
  const puzzle = puzzleOf(save);
  const opened = [...Array(puzzle.width * puzzle.height).keys()].filter((cell) => !puzzle.mineCells.includes(cell));
  return { ...puzzle, tiles: tilesWithMines({ ...puzzle, opened }) };
}

/** @param {string} save of a puzzle. On paper no number appears later, so it shows more from the start. */
export function sceneOnPaper(save) {
  const puzzle = puzzleOf(save);
  return inspect(SolverGame.fromPuzzle({ ...puzzle, opened: cellsToPrint(puzzle) }), (game) => game.state());
}
