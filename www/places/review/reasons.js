/** The pages that say why a reviewed move was what it was, and what would have been better. */

import { explanationPages, guessPage, proofPages, safeCellsOf } from '../../coach/pages.js';
import { marksOf } from '../../coach/proof-sentences.js';
import { isOpened } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { percent } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { edgeInWords } from '../common/edge.js';

const t = wordsFrom('hints', 'play', 'review');

/**
 * @typedef {import('../../../pkg/minesweeper.js').ReviewedMove} Move
 * @typedef {{ board: import('../../board/board.js').Board, timeline: import('../../game/timeline.js').Timeline, signal: AbortSignal }} Asking
 * @typedef {(move: Move, asking: Asking) => Promise<import('../../coach/pages.js').Page[]>} Reasons
 */

/** @type {Reasons} */
export async function whyPages(move, asking) {
  const { board, timeline, signal } = asking;
  if (move.verdict === 'first') {
    const text = move.risk === null ? t('why.first') : t('why.first-fatal', { risk: percent(move.risk) });
    return [{ text, marks: marksOf({ subject: [move.cell] }) }];
  }
  if (move.ruling === 'punished') return [{ text: t('why.punished'), marks: marksOf({ subject: [move.subject] }) }];
  if (move.ruling === 'spared') {
    const odds = await timeline.consult((position) => runJob('probabilities', [position], { signal }));
    const text = t(odds.includes(0) ? 'why.spared-pocket' : 'why.spared');
    return [{ text, marks: marksOf({ subject: [move.subject] }) }];
  }
  if (move.action === 'chord' && move.verdict !== 'proven') return chordPages(move, asking);
  return explanationPages(
    board,
    await timeline.consult((position) => runJob('explain', [position, move.subject], { signal })),
  );
}

/** @type {Reasons} */
async function chordPages({ cell, exploded }, { board, timeline, signal }) {
  const check = await timeline.consult((position) => runJob('checkChord', [position, cell], { signal }));
  if (!check) return [{ text: t('why.chord.right'), marks: marksOf({ clue: [cell] }) }];
  const { fault, flags, chance } = check;
  const text = t(`why.chord.${fault}`, { n: flags.length, chance: percent(chance) });
  const marks = marksOf({ clue: [cell], [fault === 'wrong' ? 'wrong' : 'subject']: flags });
  const pages = [{ text, marks }, ...proofPages(board, check, t('hint.ask-proof'))];
  // The mines are all known only once the game has ended.
  const wrong = exploded ? timeline.wrongFlagsAround(cell) : [];
  if (wrong.length <= (fault === 'wrong' ? flags.length : 0)) return pages;
  const fatal = { text: t('why.chord.fatal', { n: wrong.length }), marks: marksOf({ clue: [cell], wrong }) };
  return [fatal, { ...pages[0], ask: t('why.chord.ask') }, ...pages.slice(1)];
}

/** @type {Reasons} */
export async function betterPages({ cell, edge }, { board, timeline, signal }) {
  const hint = await timeline.consult((position) => runJob('hint', [position, cell], { signal }));
  const played = marksOf({ subject: isOpened(timeline.state.tiles[cell]) ? [] : [cell] });
  if (hint.kind === 'guess') {
    const best = guessPage(board, hint, edge ? edgeInWords(edge) : undefined);
    return [{ ...best, marks: new Map([...played, ...best.marks]) }];
  }
  const safe = safeCellsOf(hint);
  const marks = new Map([...played, ...marksOf({ safe })]);
  return [
    { text: t('review.was-safe', { n: safe.length }), marks, ask: t('review.ask-safe') },
    ...proofPages(board, hint, t('hint.ask-proof')),
  ];
}

/** @type {Reasons} First why the move was fatal, and then what else there was to do. */
export async function lossPages(move, asking) {
  // The result has said that it was a guess, and ticked the safe cell.
  if (move.ruling === 'punished' && move.better !== null) return (await betterPages(move, asking)).slice(1);
  const why = await whyPages(move, asking);
  const hasShownSafeCell = [...why[why.length - 1].marks.values()].includes('wrong');
  return move.better === null || hasShownSafeCell ? why : [...why, ...(await betterPages(move, asking))];
}
