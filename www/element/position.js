/** A position in an element: the question, and then the answer with its proof. */
import { showCutEdges } from '../board/cut-edges.js';
import { explanationPages, proofPages } from '../coach/pages.js';
import { verdictOn } from '../coach/verdict.js';
import { Game, isOpened } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { loadSolver, Position } from '../engine/solver.js';
import { button, el } from '../widgets/dom.js';
import { wordsWith } from '../words/parts.js';
import { adviserOn } from './advice.js';

const wordsOn = wordsWith('analysis', 'hints', 'play');

/**
 * @param {string} fragment
 * @param {'answer' | number} [opensOn] the answer, or the proof of a cell, in place of the question
 * @returns {Promise<import('./view.js').Content>}
 */
export async function positionContent(fragment, opensOn) {
  await loadSolver();
  const linked = Position.fromLink(fragment);
  const [text, state] = [linked.text(), { ...linked.state(), isUpright: true }];
  linked.free();
  const { width, height, mines, tiles } = state;
  const isCovered = (/** @type {unknown} */ cell) =>
    typeof cell === 'number' && cell in tiles && !isOpened(tiles[cell]);

  return (view) => {
    const { board, dock, until } = view;
    const [{ t, paragraph }, { guarded, nudge }] = [wordsOn(board), board.host];
    const adviser = adviserOn(view, t('question'));
    let job = new AbortController();

    /** @type {(signal: AbortSignal) => Promise<import('../coach/pages.js').Page[]>} */
    async function answerPages(signal) {
      const { headline, details, marks, advice } = await verdictOn(board, signal);
      return [{ text: paragraph(headline, details), marks }, ...proofPages(board, advice, t('review.why'))];
    }

    /** Of the position, or else of one covered cell. */
    const answer = guarded(async (/** @type {unknown} */ cell) => {
      job.abort();
      job = new AbortController();
      const { signal } = job;
      const pages = isCovered(cell)
        ? explanationPages(board, await runJob('explain', [text, Number(cell)], { signal }))
        : await answerPages(signal);
      signal.throwIfAborted();
      adviser().forget();
      adviser().show(pages);
    });

    /** @param {import('../engine/core.js').Click} click */
    function play({ cell }) {
      if (dock.name !== 'hint') nudge(t('question.untouched'), 3000);
      else if (isCovered(cell)) answer(cell);
      else nudge(t('answer.pick'), 3000);
    }

    // A hint would say that a guess is forced, which nobody knows without a total. The answer says what it rests on.
    const hint = () => (mines === null ? answer('answer') : adviser().press());
    const [model, underMouse] = [Position.parse(text), Game.fromMines(width, height, [], state.shape)];
    until.addEventListener('abort', () => {
      job.abort();
      model.free();
      underMouse.free();
    });
    view.say(
      el('p', {}, t('question')),
      button(t('question.answer'), () => answer('answer'), 'primary'),
    );
    showCutEdges(board, until);
    view.show({
      model,
      underMouse,
      state,
      hasOwnBrush: true,
      status: mines === null ? t('status.no-total') : t('status.left', { n: Number(state.minesLeft) }),
      caption: { level: { width, height, mines: mines ?? 0 } },
      clock: { ms: 0, isHidden: true },
      offers: { play, hint: view.hasHint ? hint : undefined },
      consult: (ask) => ask(text),
    });
    if (opensOn !== undefined) answer(opensOn);
  };
}
