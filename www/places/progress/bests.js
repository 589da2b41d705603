/** All the games of one level and rule set: their bests, averages and charts. */

import { seconds } from '../../format.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { gamesOfGroup } from '../../store/history.js';
import { shortDay } from '../../ui/dates.js';
import { selectField } from '../../ui/fields.js';
import { table } from '../../ui/tables.js';
import { el, fill, link } from '../../widgets/dom.js';
import { writeBbbv } from '../common/figure-list.js';
import { reviewButton } from './game-rows.js';
import { AVERAGED, averageOf, bestByBbbv, bestOf, MEASURES, rankedWins, STYLES } from './records.js';
import { drawChart, measureNames, showFigures, tabRow, WRITE } from './statistics.js';

const t = wordsFrom('play', 'progress');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../store/entries.js').Entry} Entry
 */

/** @type {(app: App, wins: Entry[]) => HTMLElement} */
function bestsTable({ router }, wins) {
  // A measure a column, since there are only three and a phone is narrow.
  const names = Object.keys(MEASURES);
  const bests = names.map((name) => {
    const best = bestOf(wins, name);
    return best ? link(WRITE[name](Number(MEASURES[name].read(best))), () => router.go(`#review=${best.id}`)) : '–';
  });
  /** @type {(count: number) => [string, ...string[]]} */
  const averages = (count) => [
    t('records.last', { n: count }),
    ...names.map((name) => {
      const mean = averageOf(wins, name, count);
      return mean === null ? '–' : WRITE[name](mean);
    }),
  ];
  const headings = [t('records.figure'), ...Object.values(measureNames())];
  return table(headings, [[t('records.best'), ...bests], ...AVERAGED.map(averages)], 'skills');
}

/** @type {(app: App, games: Entry[]) => HTMLElement} */
function bestsSection(app, games) {
  const section = el('div', { class: 'stack' });
  const chosen = { style: 'any', measure: 'time', span: AVERAGED[1] };
  /** @param {Partial<typeof chosen>} changes */
  function show(changes) {
    const { style, measure, span } = Object.assign(chosen, changes);
    const wins = rankedWins(games, style);
    const chart = wins.length > 1 ? drawChart(wins, measure, span) : null;
    chart?.addBest();
    const [from, to] = [wins[0], wins.at(-1)].map((win) => shortDay(today(new Date(win?.endedAt ?? 0))));
    const byBbbv = bestByBbbv(wins).map((win) =>
      el('li', {}, reviewButton(app, win, `${t('figure.bbbv')} ${writeBbbv(win)}${t('colon')}${seconds(win.timeMs)}`)),
    );
    const styles = Object.fromEntries(Object.keys(STYLES).map((name) => [name, t(`style.${name}`)]));
    fill(
      section,
      tabRow(style, styles, (style) => show({ style })),
      bestsTable(app, wins),
      ...(chart
        ? [
            tabRow(measure, measureNames(), (measure) => show({ measure })),
            chart.element,
            el('p', { class: 'quiet' }, t('records.legend', { from, to })),
            selectField(
              t('records.span'),
              AVERAGED.map((n) => [n, t('records.last', { n })]),
              span,
              (span) => show({ span }),
            ),
          ]
        : []),
      byBbbv.length > 0 &&
        el('details', {}, el('summary', {}, t('records.by-bbbv')), el('ul', { class: 'list' }, ...byBbbv)),
    );
  }
  show({});
  return section;
}

/** @type {(app: App, totals: import('../../store/totals.js').Totals) => Promise<import('../../widgets/dom.js').Child[]>} */
export async function recordsSection(app, totals) {
  const bestRows = totals.best.map((win, rank) =>
    el('li', {}, reviewButton(app, win, el('span', { class: 'quiet' }, `#${rank + 1}\u2003`), seconds(win.timeMs))),
  );
  // Puzzles and dailies have their figures above.
  const isLevel = totals.rules.tier === undefined && !totals.rules.daily;
  return [
    isLevel && showFigures(totals),
    el('h3', {}, t('history.best')),
    bestRows.length > 0 ? el('ol', { class: 'list' }, ...bestRows) : el('p', { class: 'quiet' }, t('history.no-games')),
    isLevel && bestsSection(app, await gamesOfGroup(totals.group)),
  ];
}
