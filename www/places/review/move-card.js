/** The part of a review that speaks of one move. */
import { pointingAt, setLayer } from '../../board/layers.js';
import { lessonLink, Pager } from '../../coach/pager.js';
import { hintPages } from '../../coach/pages.js';
import { Tile } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { paragraph, percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { announce, guarded } from '../../ui/notices.js';
import { el, link } from '../../widgets/dom.js';
import { betterPages, lossPages, whyPages } from './reasons.js';

const t = wordsFrom('hints', 'review');

/** @typedef {import('../../../pkg/minesweeper.js').ReviewedMove} Move */

/** @type {Record<string, string>} */
const TONES = { proven: 'good', 'needless-guess': 'warn', mistake: 'bad' };

/** @param {Move} move */
function describe({ verdict, action, risk, isBestGuess, pattern, thinkMs, exploded, ruling, isAutomatic }) {
  if (isAutomatic) return [t('review.automatic')];
  if (ruling === 'spared' || ruling === 'punished') return [t(`review.${ruling}`), seconds(thinkMs)];
  return [
    verdict === 'mistake' && t(`review.mistake.${String(action)}`),
    risk !== null && risk > 0 && risk < 1 && t('cell.risk', { risk: percent(risk) }),
    verdict === 'forced-guess' && isBestGuess !== null && t(isBestGuess ? 'review.best' : 'review.not-best'),
    verdict === 'proven' && pattern && t(`pattern.${pattern}`),
    exploded && verdict !== 'mistake' && t('review.hit'),
    verdict !== 'first' && seconds(thinkMs),
  ].filter(Boolean);
}

/** @param {import('./reasons.js').Asking} asking */
const nextMovePages = async ({ board, timeline, signal }) =>
  hintPages(board, await timeline.consult((position) => runJob('hint', [position], { signal })));

/**
 * The verdict on the move about to be made, which gives way to a proof when asked.
 * @param {import('../../app.js').App} app
 * @param {import('../../game/timeline.js').Timeline} timeline
 * @param {{ panel: AbortSignal, controls: HTMLElement[], atEnd: import('../../widgets/dom.js').Child[], playOn: () => void }} parts
 */
export function moveCard(app, timeline, { panel, controls, atEnd, playOn }) {
  const { board, dock } = app;
  let job = new AbortController();
  /** @type {Pager | null} */
  let pager = null;
  let leadsToEnd = false;
  panel.addEventListener('abort', () => {
    job.abort();
    pager?.close();
  });

  /** The move's cell, or at the end the fatal one. A replay that is running keeps the whole board in sight. */
  function showUp() {
    if (pager) return;
    const cell = timeline.moves.at(timeline.at)?.cell ?? timeline.state.tiles.indexOf(Tile.Exploded);
    if (timeline.isPlaying || cell < 0) board.giveBack();
    else board.showUp([cell]);
    if (timeline.isPlaying && board.camera.overflows) board.look((camera) => camera.bringIntoView(cell));
  }
  board.on('reframed', showUp, panel);
  board.on('covered', showUp, panel);

  function show() {
    leadsToEnd = false;
    job.abort();
    if (pager) dock.offer(...controls);
    pager?.close();
    pager = null;
    const move = timeline.moves.at(timeline.at);
    showUp();
    setLayer(board, 'review', { marks: pointingAt(timeline.state.tiles, timeline.isPlaying ? null : move?.cell) });
    if (!move) return dock.say(...atEnd);
    const isUnflagging = move.verdict === 'mark' && timeline.state.tiles[move.cell] !== Tile.Covered;
    const verdict = isUnflagging ? 'unflag' : move.ruling === 'unproven' ? 'slip' : move.verdict;
    const heading = t('review.move', { n: timeline.at + 1 }) + t('colon') + t(`verdict.${verdict}`);
    const offers = [
      move.verdict !== 'first' && move.verdict !== 'unjudged' && link(t('review.why'), explain),
      (move.better !== null || (move.isBestGuess && move.ruling !== 'spared')) &&
        link(t(move.isBestGuess ? 'hint.ask-guess' : 'review.better'), showBetter),
      timeline.state.status === 'playing' && link(t('review.play-on'), playOn),
    ];
    const [parts, patternName] = [describe(move), move.pattern && t(`pattern.${move.pattern}`)];
    const linked = parts.map((part) =>
      patternName && part === patternName ? lessonLink(app, String(move.pattern), part) : part,
    );
    dock.say(
      el('b', { class: TONES[move.verdict] }, heading),
      el('br'),
      ...linked.flatMap((part, at) => (at ? [' · ', part] : [part])),
      ...offers.flatMap((offer) => (offer ? [' \u00a0', offer] : [])),
    );
    if (!timeline.isPlaying) announce(paragraph(heading + t('stop'), parts.join(' · ')));
  }

  /** The reason for a loss leads on to the game's end, and from there to practice. */
  function end() {
    if (leadsToEnd) timeline.seek(timeline.moves.length);
    else show();
  }

  /** @param {(asking: import('./reasons.js').Asking) => Promise<import('../../coach/pages.js').Page[]>} findPages */
  async function teach(findPages) {
    if (timeline.isPlaying) timeline.seek(timeline.at);
    job.abort();
    job = new AbortController();
    const pages = await findPages({ board, timeline, signal: job.signal });
    setLayer(board, 'review', null);
    pager?.close();
    pager = new Pager(app, pages, { run: end });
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

  timeline.on('stepped', (played) => {
    board.refresh(played);
    show();
  });
  dock.offer(...controls);

  /** @param {import('../../../pkg/minesweeper.js').Waste} waste The board stands as it did just before. */
  function showWaste({ index, kind, cell, clicks }) {
    const at = timeline.moves.findIndex((move) => move.index >= index);
    timeline.seek(at < 0 ? timeline.moves.length : at);
    const marks = pointingAt(timeline.state.tiles, cell);
    return teach(async () => [{ text: t(`waste.${kind}.about`, { n: clicks }), marks }]);
  }

  function explainEnd() {
    leadsToEnd = true;
    return explainLoss();
  }

  return { hint, explainEnd, showWaste };
}
