/** The review of a game: a timeline of its moves, each with a verdict and, one tap away, the reason. */

import { runJob } from '../engine/jobs.js';
import { isOpened } from '../engine/tiles.js';
import { explainError, percent, seconds, t } from '../language.js';
import { actions, button, el, fill, icon, iconButton } from '../ui/dom.js';
import { announce, guarded } from '../ui/notices.js';
import { makePager } from './pager.js';
import { guessPage, marksOf, proofPages } from './pages.js';
import { progressChart, summarySections } from './review-summary.js';
import { Timeline } from './timeline.js';

/**
 * @typedef {import('../../pkg/minesweeper.js').ReviewedMove} Move
 * @typedef {{ save: string, player?: string | null, path?: Float32Array | null, endedAt?: number, assisted?: boolean }} Replay
 */

const SPEEDS = [1, 2, 4, 8, 0.5];
/** @type {Record<string, string>} */
const TONES = { proven: 'good', 'needless-guess': 'warn', mistake: 'bad' };

/**
 * @param {import('../app.js').App} app
 * @param {Replay} replay
 */
export async function openReview(app, replay, { explainLoss = false } = {}) {
  const timeline = new Timeline(replay.save, replay.path ?? null);
  const meter = el('progress', { max: 1, value: 0, 'aria-label': t('thinking') });
  const body = el('div', { class: 'stack' }, el('p', { class: 'quiet' }, t('thinking')), meter);
  const panel = app.dock.open('review', replay.player ? t('review.of', { player: replay.player }) : t('review'), body);
  app.visit(timeline, panel);
  panel.addEventListener('abort', () => timeline.close());
  try {
    const onProgress = (/** @type {number} */ done) => meter.setAttribute('value', String(done));
    const review = await runJob('review', [replay.save], { signal: panel, onProgress });
    timeline.moves = review.moves;
    const chart = progressChart(review);
    const card = moveCard(app.board, timeline, panel);
    const share = guarded(async () => (await import('../share/panel.js')).openShare(replay));
    /** @param {number} at */
    const jump = (at) => {
      timeline.seek(at);
      card.element.scrollIntoView({ block: 'nearest' });
    };
    const summary = summarySections(review, timeline.summary, jump);
    fill(body, transport(timeline), card.element, chart.element, chart.legend, ...summary, button(t('share'), share));
    timeline.on('ticked', () => {
      chart.pointAt(timeline.timeMs());
      app.board.overlay({ trail: timeline.trail() });
    });
    timeline.hint = card.explain;
    timeline.seek(review.moves.length - Number(explainLoss));
    if (explainLoss) await card.showBetter();
    // Unless the player has gone elsewhere meanwhile.
    const first = body.querySelector(explainLoss ? '#page-forward' : 'input');
    if (document.activeElement?.id === 'dock' && first instanceof HTMLElement) first.focus();
  } catch (error) {
    if (!panel.aborted) fill(body, el('p', { class: 'bad', role: 'alert' }, explainError(error)));
  }
}

/** @param {Timeline} timeline */
function transport(timeline) {
  const { length } = timeline.moves;
  const slider = el('input', { type: 'range', min: 0, max: length, 'aria-label': t('review.timeline') });
  slider.oninput = () => timeline.seek(slider.valueAsNumber);
  const toggle = iconButton('play', t('play'), () => {
    if (timeline.isPlaying) timeline.seek(timeline.at);
    else timeline.run();
    showToggle();
  });
  function showToggle() {
    toggle.replaceChildren(icon(timeline.isPlaying ? 'pause' : 'play'));
    toggle.ariaLabel = toggle.title = t(timeline.isPlaying ? 'pause' : 'play');
  }
  const speed = button('1×', () => {
    timeline.speed = SPEEDS[(SPEEDS.indexOf(timeline.speed) + 1) % SPEEDS.length];
    speed.textContent = `${timeline.speed}×`;
  });
  speed.title = t('speed');
  timeline.on('stopped', showToggle);
  timeline.on('stepped', () => {
    slider.valueAsNumber = timeline.at;
    slider.ariaValueText = timeline.at < length ? t('review.move', { n: timeline.at + 1 }) : t('review.end');
  });
  const back = iconButton('left', t('review.previous'), () => timeline.seek(timeline.at - 1));
  const forward = iconButton('right', t('review.next'), () => timeline.seek(timeline.at + 1));
  return el('div', { class: 'transport' }, toggle, back, slider, forward, speed);
}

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
 * @param {import('../board/board.js').Board} board
 * @param {Timeline} timeline
 * @param {AbortSignal} panel
 */
function moveCard(board, timeline, panel) {
  const element = el('div', { class: 'stack move' });
  let job = new AbortController();
  /** @type {ReturnType<typeof makePager> | null} */
  let pager = null;
  panel.addEventListener('abort', () => job.abort());

  function show() {
    job.abort();
    if (pager) board.look((camera) => camera.giveBack());
    pager = null;
    const move = timeline.moves.at(timeline.at);
    if (move && board.camera.overflows) board.look((camera) => camera.bringIntoView(move.cell));
    const mark = move && isOpened(timeline.state.tiles[move.cell]) ? 'clue' : 'subject';
    board.overlay({ marks: marksOf({ [mark]: move && !timeline.isPlaying ? [move.cell] : [] }) });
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

  /** @param {(move: Move, options: { signal: AbortSignal }) => Promise<import('./pages.js').Page[]>} findPages */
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
      pager = makePager(board, pages, show);
      fill(element, pager.element);
    });

  const explain = teaching(async ({ subject }, options) =>
    proofPages(board, await runJob('explain', [timeline.position(), subject], options)),
  );
  const showBetter = teaching(async ({ cell }, options) => {
    const hint = await runJob('hint', [timeline.position(), cell], options);
    if (hint.kind === 'guess') return [guessPage(board, hint)];
    const marks = marksOf({ subject: isOpened(timeline.state.tiles[cell]) ? [] : [cell], safe: hint.safeCells });
    const proof = proofPages(board, hint).map((page, at) => (at === 0 ? { ...page, ask: t('hint.ask-proof') } : page));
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
