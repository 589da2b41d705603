/** The parts of a review that speak of the whole game: its chart, its figures and its turning points. */
import { lessonLink } from '../../coach/pager.js';
import { paragraph, percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { Chart } from '../../ui/chart.js';
import { el, svg } from '../../widgets/dom.js';

const t = wordsFrom('hints', 'review');

/** @typedef {import('../../../pkg/minesweeper.js').Review} Review */

const TRIANGLE = { outline: 'M0-5L5 4H-5Z', style: 'warn' };
/** Signs that can appear in one game differ in outline, and not only in colour. */
const SIGNS = {
  'forced-guess': { outline: 'M0-5L5 0 0 5-5 0Z', style: 'quiet' },
  'needless-guess': TRIANGLE,
  slip: TRIANGLE,
  mistake: { outline: 'M-5-3L-3-5 0-2 3-5 5-3 2 0 5 3 3 5 0 2-3 5-5 3-2 0Z', style: 'bad' },
  think: { outline: 'M-4.5 0a4.5 4.5 0 1 0 0-.01ZM-2.5 0a2.5 2.5 0 1 1 0 .01Z', style: 'good' },
};
const SHORTEST_THINK_MS = 2000;
const MAX_MOMENTS = 40;
const MAX_PATTERNS = 3;

/**
 * The moves worth a look, in their order.
 * @param {Review} review
 */
function turningPoints({ moves, summary }) {
  return moves.flatMap((move, at) => {
    const verdict = move.ruling === 'unproven' ? 'slip' : move.verdict;
    const sign =
      verdict in SIGNS ? verdict : move.thinkMs >= SHORTEST_THINK_MS && summary.longestThinks.includes(at) && 'think';
    return sign ? [{ move, at, sign: /** @type {keyof typeof SIGNS} */ (sign) }] : [];
  });
}

/** @param {Review['moves'][number]} move */
function stakeOf({ ruling, risk, thinkMs }) {
  if (ruling === 'spared' || ruling === 'punished') return t(`review.${ruling}`);
  return risk === null ? seconds(thinkMs) : t('cell.risk', { risk: percent(risk) });
}

/** @param {keyof typeof SIGNS} sign */
const signed = (sign) =>
  el(
    'span',
    { class: 'legend' },
    el(
      'span',
      {},
      svg(
        'svg',
        { class: SIGNS[sign].style, viewBox: '-6 -6 12 12', 'aria-hidden': 'true' },
        svg('path', { d: SIGNS[sign].outline }),
      ),
      t(`verdict.${sign}`),
    ),
  );

/**
 * Cells opened over time. `pointAt` moves its marker to a time.
 * @param {Review} review
 */
export function progressChart(review) {
  const { ms = 0, opened = 0 } = review.moves.at(-1) ?? {};
  const chart = new Chart(t('review.chart', { n: opened, time: seconds(ms) }), {
    height: 60,
    maxX: ms,
    minY: 0,
    maxY: opened,
  });
  chart.line([[0, 0], ...review.moves.map((move) => [Math.max(0, move.ms), move.opened])]);
  const points = turningPoints(review);
  for (const { move, sign } of points)
    chart.mark(Math.max(0, move.ms), move.opened, SIGNS[sign].outline, SIGNS[sign].style);
  const marker = chart.line([[0, 0]], 'now');
  return {
    element: chart.element,
    legend: el('p', { class: 'legend' }, ...[...new Set(points.map(({ sign }) => sign))].map(signed)),
    /** @param {number} time */
    pointAt: (time) => marker.setAttribute('d', `M${chart.place(time, 0)[0]} 0v60`),
  };
}

/**
 * What the game's risks came to, as it matters to a player.
 * @param {Review} review
 * @param {boolean} isOwn
 */
export function gameInBrief(review, isOwn) {
  const spared = review.moves.filter(({ ruling }) => ruling === 'spared').length;
  const isPunished = review.moves.at(-1)?.ruling === 'punished';
  const luck = isPunished ? t('review.ended-by-guess') : luckInBrief(review, isOwn);
  return paragraph(spared > 0 && t('result.spared', { n: spared }), luck);
}

/** @type {(review: Review, isOwn: boolean) => string} */
function luckInBrief({ moves, summary }, isOwn) {
  const n = moves.filter(({ risk, ruling }) => risk !== null && risk > 0 && risk < 1 && ruling !== 'spared').length;
  const whose = isOwn ? 'own' : 'other';
  if (n === 0) return t(summary.counts.mistake > 0 ? 'review.no-guess' : 'review.no-risk', { whose });
  // How lucky the guesses were is beside the point.
  if (moves.at(-1)?.risk === 1) return t('review.ended-by-mistake');
  const players = Math.round(summary.luck * 10);
  return t(players === 0 ? 'review.risks-few' : players === 10 ? 'review.risks-most' : 'review.risks', {
    whose,
    n,
    players,
  });
}

/**
 * @param {Review} review
 * @param {(at: number) => void} seek
 * @param {import('../../app.js').App} app
 */
export function summarySections(review, seek, app) {
  const { accuracy, patterns } = review.summary;
  const moments = turningPoints(review).slice(-MAX_MOMENTS);
  /** @type {(title: string, items: HTMLElement[]) => HTMLElement[]} */
  const listed = (title, items) =>
    items.length > 0 ? [el('h3', {}, title), el('ul', { class: 'list' }, ...items)] : [];
  return [
    accuracy !== null &&
      el(
        'p',
        {},
        el('b', {}, t('review.accuracy', { share: percent(accuracy) })),
        t('space'),
        t('review.accuracy-means'),
      ),
    ...listed(
      t('review.moments'),
      moments.map(({ move, at, sign }) => {
        const detail = sign === 'think' ? seconds(move.thinkMs) : stakeOf(move);
        const words = el('span', { class: 'quiet' }, `${t('review.move', { n: at + 1 })} · ${detail}`);
        return el(
          'li',
          {},
          el('button', { class: 'row', type: 'button', onclick: () => seek(at) }, signed(sign), words),
        );
      }),
    ),
    ...listed(
      t('review.patterns'),
      patterns
        .slice(0, MAX_PATTERNS)
        .map(({ pattern, count, meanMs }) =>
          el(
            'li',
            {},
            lessonLink(app, pattern, t(`pattern.${pattern}`)),
            el('span', { class: 'quiet' }, t('review.pattern-time', { n: count, time: seconds(meanMs) })),
          ),
        ),
    ),
  ];
}
