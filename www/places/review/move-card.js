/** The part of a review that speaks of one move. */
import { Pager } from '../../coach/pager.js';
import { hintPages } from '../../coach/pages.js';
import { marksOf } from '../../coach/proof-words.js';
import { isOpened } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { percent, seconds, t } from '../../language.js';
import { actions, button, el, fill } from '../../ui/dom.js';
import { announce, guarded } from '../../ui/notices.js';
import { betterPages, lossPages, whyPages } from './reasons.js';

/** @typedef {import('../../../pkg/minesweeper.js').ReviewedMove} Move */

/** @type {Record<string, string>} */
const TONES = { proven: 'good', 'needless-guess': 'warn', mistake: 'bad' };

/** @param {Move} move */
function describe({ verdict, action, risk, isBestGuess, pattern, thinkMs, exploded }) {
  return [
    verdict === 'mistake' && t(`review.mistake.${action}`),
    risk !== null && risk > 0 && risk < 1 && t('cell.risk', { risk: percent(risk) }),
    verdict === 'forced-guess' && isBestGuess !== null && t(isBestGuess ? 'review.best' : 'review.not-best'),
    verdict === 'proven' && pattern && t(`pattern.${pattern}`),
    exploded && verdict !== 'mistake' && t('review.hit'),
    verdict !== 'first' && seconds(thinkMs),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {import('./reasons.js').Asking} asking */
const nextMovePages = async ({ board, timeline, signal }) =>
  hintPages(board, await timeline.consult((position) => runJob('hint', [position], { signal })));

/**
 * The verdict on the move about to be made, which gives way to a proof when asked.
 * @param {import('../../board/board.js').Board} board
 * @param {import('./timeline.js').Timeline} timeline
 * @param {AbortSignal} panel
 */
export function moveCard(board, timeline, panel) {
  const element = el('div', { class: 'stack move' });
  let job = new AbortController();
  /** @type {Pager | null} */
  let pager = null;
  panel.addEventListener('abort', () => {
    job.abort();
    pager?.close();
  });

  function show() {
    job.abort();
    if (pager) board.giveBack();
    pager?.close();
    pager = null;
    const move = timeline.moves.at(timeline.at);
    if (move && board.camera.overflows) board.look((camera) => camera.bringIntoView(move.cell));
    const mark = move && isOpened(timeline.state.tiles[move.cell]) ? 'clue' : 'subject';
    board.setLayer('review', { marks: marksOf({ [mark]: move && !timeline.isPlaying ? [move.cell] : [] }) });
    if (!move)
      return fill(element, el('p', {}, el('b', {}, t(`review.${timeline.state.status}`)), el('br'), t('review.how')));
    const heading = `${t('review.move', { n: timeline.at + 1 })}: ${t(`verdict.${move.verdict}`)}`;
    const offers = [
      move.verdict !== 'first' && move.verdict !== 'unjudged' && button(t('review.why'), explain),
      (move.better !== null || move.isBestGuess) &&
        button(t(move.isBestGuess ? 'hint.ask-guess' : 'review.better'), showBetter),
    ];
    fill(
      element,
      el('p', {}, el('b', { class: TONES[move.verdict] }, heading), el('br'), describe(move)),
      actions(...offers),
    );
    if (!timeline.isPlaying) announce(`${heading}. ${describe(move)}`);
  }

  /** @param {(asking: import('./reasons.js').Asking) => Promise<import('../../coach/pages.js').Page[]>} findPages */
  async function teach(findPages) {
    if (timeline.isPlaying) timeline.seek(timeline.at);
    job.abort();
    job = new AbortController();
    const pages = await findPages({ board, timeline, signal: job.signal });
    board.setLayer('review', null);
    pager?.close();
    pager = new Pager(board, pages, { run: show });
    fill(element, pager.element);
  }

  /** @param {import('./reasons.js').Reasons} reasons */
  const teaching = (reasons) => guarded(() => teach((asking) => reasons(timeline.moves[timeline.at], asking)));
  const [explain, showBetter, explainLoss] = [whyPages, betterPages, lossPages].map(teaching);

  /** At the end it speaks of the last move or, if the game is unfinished, of what to do next. */
  function hint() {
    if (pager) return pager.next();
    if (timeline.at === timeline.moves.length) {
      if (timeline.state.status === 'playing') return teach(nextMovePages);
      timeline.seek(timeline.at - 1);
    }
    return timeline.moves[timeline.at].exploded ? explainLoss() : explain();
  }

  let shown = 0;
  timeline.on('stepped', () => {
    board.refresh(timeline.at === shown + 1 ? timeline.moves[shown].cell : null);
    shown = timeline.at;
    show();
  });
  return { element, hint, explainLoss };
}
