/** The answer to "is there a safe move?", as words and marks. */

import { Tile } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { assumedDensity } from '../engine/solver.js';
import { wordsWith } from '../words/parts.js';
import { reasonInWords } from './pages.js';
import { marksOf } from './proof-sentences.js';

const wordsOn = wordsWith('analysis', 'hints');

/** A little over a 50/50. The rest of the board is sure to have something better than a likely mine. */
const WORST_GUESS_IN_A_PIECE = 0.51;

/**
 * @typedef {import('../board/board.js').Board} Board
 *
 * @typedef {object} Verdict
 * @property {string} headline
 * @property {string} details
 * @property {Map<number, import('../board/marks.js').Mark>} marks
 * @property {import('../../pkg/minesweeper.js').Explanation} advice
 */

/** @param {Board} board Gives what its risks rest on, where that is not a total. */
export function densityInWords(board) {
  const { t, percent } = wordsOn(board);
  return board.source.state.minesLeft === null && t('answer.density', { density: percent(assumedDensity()) });
}

/** @type {(board: Board, signal: AbortSignal) => Promise<Verdict>} */
export async function verdictOn(board, signal) {
  const { t, paragraph, percent } = wordsOn(board);
  const { width, height, tiles, cutSides = [] } = board.source.state;
  const position = await board.source.consult(async (text) => text);
  // Of equally simple proofs, the one in the middle is the least likely to count cells beyond a cut.
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  const advice = await runJob('hint', [position, middle], { signal });
  // A position that is too complex to count may still have a proof.
  const odds = await runJob('probabilities', [position], { signal }).catch((error) =>
    error.code === 'too-complex' ? null : Promise.reject(error),
  );
  const cellsAt = (/** @type {number} */ chance) => [...(odds?.keys() ?? [])].filter((cell) => odds?.[cell] === chance);
  const mine = cellsAt(1).filter((cell) => tiles[cell] !== Tile.Flag);
  const { cell, risk, guess, wrongFlags, flagCheck } = advice;
  const flags = paragraph(
    wrongFlags.length > 0 && t('answer.wrong-flags', { n: wrongFlags.length }),
    flagCheck?.fault === 'clash' && t('answer.flags-clash'),
  );
  if (!guess) {
    const safe = odds ? cellsAt(0) : [...advice.safeCells];
    const headline = t(odds ? 'answer.safe' : 'answer.some-safe', { n: safe.length });
    return { headline, details: flags, marks: marksOf({ mine, safe }), advice };
  }
  if (cutSides.length > 0 && risk > WORST_GUESS_IN_A_PIECE)
    return { headline: t('answer.guess.elsewhere'), details: flags, marks: marksOf({ mine }), advice };
  const details = paragraph(
    t(tiles[cell] === Tile.Flag ? 'answer.risk-on-flag' : 'answer.risk', {
      place: board.namePlace(cell),
      risk: percent(risk),
    }),
    guess.reason !== 'safest' && reasonInWords(board, guess),
    densityInWords(board),
    flags,
  );
  const kind = cutSides.length > 0 ? 'piece' : advice.totalMaySettle ? 'no-total' : 'whole';
  return { headline: t(`answer.guess.${kind}`), details, marks: marksOf({ mine, target: [cell] }), advice };
}
