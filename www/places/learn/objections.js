/** The pages that say what is wrong with a move: why the cell is a mine, or a layout in which it could be. */
import { proofPages } from '../../coach/pages.js';
import { marksOf, textOf } from '../../coach/proof-sentences.js';
import { isOpened, Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, percent } from '../../format.js';
import { wordsFrom } from '../../language.js';

const t = wordsFrom('hints', 'learn');

/**
 * @typedef {import('../../../pkg/minesweeper.js').Objection} Objection
 * @typedef {import('../../coach/pages.js').Page} Page
 */

/** With so few cells left their count matters, and so do the mines that touch no number. */
const FEW_CELLS = 14;

/** @type {(board: import('../../board/board.js').Board, exercise: import('./exercise.js').Exercise, objection: Objection, isFlag: boolean, signal: AbortSignal) => Promise<Page[]>} */
export async function objectionPages(board, { model, state: { tiles } }, { cell, risk, mineCells }, isFlag, signal) {
  if (risk === 0 || risk === 1) {
    const proof = await runJob('explain', [model.position(), cell], { signal });
    const verdict = {
      text: t(isFlag ? 'objection.safe' : 'objection.mine'),
      marks: marksOf({ [isFlag ? 'subject' : 'mine']: [cell] }),
    };
    const pages = proofPages(board, proof, t('review.why'));
    if (pages.length > 1) return [verdict, ...pages];
    const [{ text }] = pages;
    return [{ ...pages[0], text: (namePlace) => paragraph(verdict.text, textOf(text, namePlace)) }];
  }
  const isEndgame = tiles.filter((tile) => tile === Tile.Covered).length <= FEW_CELLS;
  const matters = (/** @type {number} */ mine) =>
    tiles[mine] === Tile.Covered && (isEndgame || model.neighbours(mine).some((near) => isOpened(tiles[near])));
  const marks = marksOf({
    'supposed-before': mineCells.filter(matters),
    [isFlag ? 'supposed-safe' : 'supposed']: [cell],
  });
  return [{ text: t(isFlag ? 'objection.may-be-safe' : 'objection.may-be-mine'), marks }];
}

/** @type {(objection: Objection, safest: number) => Page} */
export const riskPage = ({ cell, risk }, safest) => ({
  text: t('objection.risk', { risk: percent(risk), safest: percent(safest) }),
  marks: marksOf({ subject: [cell] }),
});
