/** One group's figures and its chart of progress. */

import { decimal, number, percent, roundedPercent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { Chart } from '../../ui/chart.js';
import { figures } from '../../ui/tables.js';
import { el } from '../../widgets/dom.js';
import { MEASURES } from './records.js';

const t = wordsFrom('play', 'progress');

/** @typedef {import('../../store/totals.js').Win} Win */

const TREND_OF = 10;
/** More would only blur. */
const MAX_DOTS = 300;
const DOT = 'M-2 0a2 2 0 1 0 0-.01';

/** @type {Record<string, (value: number) => string>} By measure. */
export const WRITE = { time: seconds, rate: (rate) => decimal(rate, 2), efficiency: roundedPercent };

/** @param {import('../../store/totals.js').Totals} totals */
export function showFigures(totals) {
  const { played, won, streak, bestStreak, timeSum, rateSum, rates, efficiencySum, best } = totals;
  return figures([
    [t('figure.played'), number(played)],
    [t('figure.won'), number(won)],
    [t('figure.win-rate'), played ? percent(won / played) : '–'],
    [t('figure.best'), best[0] ? seconds(best[0].timeMs) : '–'],
    [t('figure.streak'), number(streak)],
    [t('figure.best-streak'), number(bestStreak)],
    [t('figure.mean-time'), won ? seconds(timeSum / won) : '–'],
    [t('figure.mean-rate'), rates ? decimal(rateSum / rates, 2) : '–'],
    [t('figure.efficiency'), won ? roundedPercent(efficiencySum / won) : '–'],
  ]);
}

/** @type {(chosen: string, labels: Record<string, string>, choose: (name: string) => void) => HTMLElement} */
export const tabRow = (chosen, labels, choose) =>
  el(
    'div',
    { class: 'brushes' },
    ...Object.entries(labels).map(([name, label]) =>
      el('button', { class: 'button', 'aria-pressed': String(name === chosen), onclick: () => choose(name) }, label),
    ),
  );

export const measureNames = () => Object.fromEntries(Object.keys(MEASURES).map((name) => [name, t(`figure.${name}`)]));

/** @param {Win[]} wins the oldest first */
export function showProgress(wins) {
  if (wins.length < 2) return [el('p', { class: 'chart to-come quiet' }, t('history.no-chart'))];
  const heading = el('h3', {}, t('history.progress', { n: wins.length }));
  const legend = el('p', { class: 'quiet' }, t('history.legend', { n: TREND_OF }));
  return [heading, drawChart(wins, 'time', TREND_OF)?.element, legend];
}

/**
 * A dot for each win, and a line for the mean of the last `span`. It returns what adds the best so far.
 * @type {(wins: Win[], name: string, span: number) => { element: Element, addBest: () => void } | null}
 */
export function drawChart(wins, name, span) {
  const [{ read, sign }, write] = [MEASURES[name], WRITE[name]];
  const values = wins.flatMap((win) => read(win) ?? []);
  if (values.length === 0) return null;
  let sum = 0;
  const trend = values.map((value, at) => {
    sum += value - (values[at - span] ?? 0);
    return sum / Math.min(at + 1, span);
  });
  const [minY, maxY] = [Math.min, Math.max].map((pick) => values.reduce((one, other) => pick(one, other)));
  const label = t('history.chart', {
    what: t(`figure.${name}`),
    from: write(trend[0]),
    to: write(trend[trend.length - 1]),
  });
  const chart = new Chart(label, { height: 120, maxX: values.length - 1, minY, maxY, indent: 44 });
  const stride = Math.ceil(values.length / MAX_DOTS);
  const thinned = (/** @type {number[]} */ all) =>
    [...all.entries()].filter(([at]) => (all.length - 1 - at) % stride === 0);
  for (const [at, value] of thinned(values)) chart.mark(at, value, DOT, 'dot');
  chart.line(thinned(trend));
  for (const level of new Set([minY, maxY])) chart.labelLevel(level, write(level));
  function addBest() {
    let best = values[0];
    const bests = values.map((value) => {
      if (sign * (value - best) > 0) best = value;
      return best;
    });
    chart.line(thinned(bests), 'line other');
  }
  return { element: chart.element, addBest };
}
