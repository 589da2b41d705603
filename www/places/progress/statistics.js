/** One group's figures and its chart of progress. */
import { percent, seconds, t } from '../../language.js';
import { Chart } from '../../ui/chart.js';
import { el, figures, fill } from '../../ui/dom.js';

/** @typedef {import('../../store/totals.js').Win} Win */

const TREND_OF = 10;
const DOT = 'M-2 0a2 2 0 1 0 0-.01';

/** @param {number} share which may be more than the whole */
const wholeShare = (share) => `${Math.round(share * 100)}%`;

/** @type {Record<string, { read: (win: Win) => number | null, write: (value: number) => string }>} */
const MEASURES = {
  time: { read: (win) => win.timeMs, write: seconds },
  rate: { read: (win) => win.rate, write: (rate) => rate.toFixed(2) },
  efficiency: { read: (win) => win.efficiency, write: wholeShare },
};

/** @param {import('../../store/totals.js').Totals} totals */
export function showFigures({ played, won, streak, bestStreak, timeSum, rateSum, rates, efficiencySum, best }) {
  return figures([
    [t('figure.played'), String(played)],
    [t('figure.won'), String(won)],
    [t('figure.win-rate'), played ? percent(won / played) : '–'],
    [t('figure.best'), best[0] ? seconds(best[0].timeMs) : '–'],
    [t('figure.streak'), String(streak)],
    [t('figure.best-streak'), String(bestStreak)],
    [t('figure.mean-time'), won ? seconds(timeSum / won) : '–'],
    [t('figure.mean-rate'), rates ? (rateSum / rates).toFixed(2) : '–'],
    [t('figure.efficiency'), won ? wholeShare(efficiencySum / won) : '–'],
  ]);
}

/** @param {Win[]} wins the oldest first */
export function showProgress(wins) {
  const section = el('div', { class: 'stack' });
  /** @param {string} chosen */
  function show(chosen) {
    const tabs = Object.keys(MEASURES).map((name) =>
      el(
        'button',
        { class: 'button', 'aria-pressed': String(name === chosen), onclick: () => show(name) },
        t(`figure.${name}`),
      ),
    );
    const heading = el('h3', {}, t('history.progress', { n: wins.length }));
    const legend = el('p', { class: 'quiet' }, t('history.legend', { n: TREND_OF }));
    fill(section, heading, el('div', { class: 'brushes' }, ...tabs), drawChart(wins, chosen), legend);
  }
  show('time');
  return section;
}

/** @type {(wins: Win[], name: string) => Element | null} */
function drawChart(wins, name) {
  const { read, write } = MEASURES[name];
  const values = wins.flatMap((win) => read(win) ?? []);
  if (values.length === 0) return null;
  const trend = values.map((_, at) => {
    const latest = values.slice(Math.max(0, at + 1 - TREND_OF), at + 1);
    return latest.reduce((sum, value) => sum + value) / latest.length;
  });
  const [minY, maxY] = [Math.min(...values), Math.max(...values)];
  const label = t('history.chart', {
    what: t(`figure.${name}`),
    from: write(trend[0]),
    to: write(trend[trend.length - 1]),
  });
  const chart = new Chart(label, { height: 100, maxX: values.length - 1, minY, maxY, indent: 44 });
  for (const [at, value] of values.entries()) chart.mark(at, value, DOT, 'dot');
  chart.line([...trend.entries()]);
  for (const level of new Set([minY, maxY])) chart.labelLevel(level, write(level));
  return chart.element;
}
