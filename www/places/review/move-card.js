/** The part of a review that speaks of one move. */
import { makePager } from '../../coach/pager.js';
import { guessPage, marksOf, proofPages } from '../../coach/pages.js';
import { isOpened } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { percent, seconds, t } from '../../language.js';
import { actions, button, el, fill } from '../../ui/dom.js';
import { announce, guarded } from '../../ui/notices.js';

/** @typedef {import('../../../pkg/minesweeper.js').ReviewedMove} Move */

/** @type {Record<string, string>} */
const TONES = { proven: 'good', 'needless-guess': 'warn', mistake: 'bad' };

/** @param {Move} move */
function describe({ verdict, action, risk, isBestGuess, pattern, thinkMs, exploded }) {
  const isOpening = action === 'reveal' || action === 'chord';
  return [
    verdict === 'mistake' && t(isOpening ? 'review.opened-mine' : 'review.flagged-safe'),
    verdict.endsWith('guess') && t('cell.risk', { risk: percent(risk ?? 0) }),
    verdict === 'forced-guess' && isBestGuess !== null && t(isBestGuess ? 'review.best' : 'review.not-best'),
    verdict === 'proven' && pattern && t(`pattern.${pattern}`),
    exploded && verdict !== 'mistake' && t('review.hit'),
    verdict !== 'first' && seconds(thinkMs),
  ]
    .filter(Boolean)
    .join(' · ');
}

/**
 * The verdict on the move about to be made, which gives way to a proof when asked.
 * @param {import('../../board/board.js').Board} board
 * @param {import('./timeline.js').Timeline} timeline
 * @param {AbortSignal} panel
 */
export function moveCard(board, timeline, panel) {
  const element = el('div', { class: 'stack move' });
  let job = new AbortController();
  /** @type {ReturnType<typeof makePager> | null} */
  let pager = null;
  panel.addEventListener('abort', () => job.abort());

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
    const canProve = move.verdict === 'proven' || move.verdict === 'mistake';
    const offers = [
      canProve && button(t('review.why'), explain),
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

  /** @param {(move: Move, options: { signal: AbortSignal }) => Promise<import('../../coach/pages.js').Page[]>} findPages */
  const teaching = (findPages) =>
    guarded(async () => {
      if (pager) return pager.next();
      const move = timeline.moves.at(timeline.at);
      if (!move) return;
      if (timeline.isPlaying) timeline.seek(timeline.at);
      job.abort();
      job = new AbortController();
      const pages = await findPages(move, { signal: job.signal });
      if (pages.length === 0) return;
      board.setLayer('review', null);
      pager = makePager(board, pages, show);
      fill(element, pager.element);
    });

  const explain = teaching(async ({ subject }, options) =>
    proofPages(await timeline.consult((position) => runJob('explain', [position, subject], options))),
  );
  const showBetter = teaching(async ({ cell }, options) => {
    const hint = await timeline.consult((position) => runJob('hint', [position, cell], options));
    if (hint.kind === 'guess') return [guessPage(board, hint)];
    const marks = marksOf({ subject: isOpened(timeline.state.tiles[cell]) ? [] : [cell], safe: hint.safeCells });
    const proof = proofPages(hint).map((page, at) => (at === 0 ? { ...page, ask: t('hint.ask-proof') } : page));
    return [{ text: t('review.was-safe', { n: hint.safeCells.length }), marks }, ...proof];
  });

  let shown = 0;
  timeline.on('stepped', () => {
    board.refresh(timeline.at === shown + 1 ? timeline.moves[shown].cell : null);
    shown = timeline.at;
    show();
  });
  return { element, explain, showBetter };
}
