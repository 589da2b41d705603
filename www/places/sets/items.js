/** What a set holds: puzzles, as save texts, and questions, as `.mine` text. The solver's build must be loaded. */
import { inspect } from '../../engine/core.js';
import { cellsToPrint, puzzleOf, SolverGame } from '../../engine/solver.js';
import { wordsFrom } from '../../language.js';
import { puzzleTitle, withShape } from '../../play/rule-notes.js';
import { sceneOfSave } from '../common/page.js';
import { stateOfPosition, tilesWithMines } from '../common/scenes.js';

const t = wordsFrom('puzzles');

/** @typedef {import('../../store/sets.js').Item} Item */

/** @param {Item} item */
export const sceneOfItem = (item) => ('save' in item ? sceneOfSave(item.save) : stateOfPosition(item.position));

/** @param {Item} item */
export function kindOfItem(item) {
  const scene = sceneOfItem(item);
  return 'puzzle' in scene
    ? puzzleTitle(scene.puzzle?.tier ?? 0, scene.shape)
    : withShape(t('question.name'), scene.shape);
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
