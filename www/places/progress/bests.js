/** All the games of one level and rule set: their bests, averages and charts, and a list that sorts and filters. */

import { seconds, shortDay } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { today } from '../../store/days.js';
import { gamesOfGroup } from '../../store/history.js';
import { isRanked } from '../../store/provenance.js';
import { openDialog } from '../../ui/dialog.js';
import { button, el, fill, link } from '../../ui/dom.js';
import { selectField } from '../../ui/fields.js';
import { table } from '../../ui/tables.js';
import { writeBbbv } from '../play/figure-list.js';
import { gameButton, reviewButton } from './game-rows.js';
import { AVERAGED, averageOf, bestByBbbv, bestOf, MEASURES, ORDERS, rankedWins, STYLES } from './records.js';
import { drawChart, measureNames, tabRow, WRITE } from './statistics.js';

const t = wordsFrom('play', 'progress');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../store/entries.js').Entry} Entry
 */

const PAGE = 20;

/** @type {Record<string, (game: Entry) => boolean>} */
const FILTERS = {
  all: () => true,
  won: (game) => game.won,
  flags: (game) => game.won && !game.wonWithoutFlags,
  'no-flags': (game) => game.wonWithoutFlags,
  lost: (game) => !game.won,
  counted: isRanked,
};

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

/** @type {(app: App, games: Entry[]) => import('../../ui/dom.js').Child[]} */
function listSection(app, games) {
  const list = el('div', { class: 'stack' });
  const chosen = { order: 'latest', filter: 'all', listed: PAGE };
  /** @param {Entry} game */
  const notes = (game) => [
    `${t('figure.bbbv')} ${writeBbbv(game)}`,
    ...['rate', 'efficiency'].flatMap((name) => {
      const value = MEASURES[name].read(game);
      return value === null ? [] : `${t(`figure.${name}`)} ${WRITE[name](value)}`;
    }),
    ...(game.wonWithoutFlags ? ['NF'] : []),
  ];
  /** @param {Partial<typeof chosen>} changes */
  function show(changes) {
    const { order, filter, listed } = Object.assign(chosen, { listed: PAGE }, changes);
    const all = games.filter(FILTERS[filter]).sort(ORDERS[order]);
    fill(
      list,
      el('p', { class: 'quiet', role: 'status' }, t('records.count', { n: all.length })),
      el(
        'ul',
        { class: 'list' },
        ...all.slice(0, listed).map((game) => el('li', {}, gameButton(app, game, notes(game)))),
      ),
      all.length > listed && button(t('history.more'), () => show({ listed: listed * 3 })),
    );
  }
  show({});
  return [
    el('h3', {}, t('history.kind.play')),
    selectField(
      t('records.order'),
      Object.keys(ORDERS).map((name) => [name, t(`order.${name}`)]),
      chosen.order,
      (order) => show({ order }),
    ),
    selectField(
      t('records.filter'),
      Object.keys(FILTERS).map((name) => [name, t(`filter.${name}`)]),
      chosen.filter,
      (filter) => show({ filter }),
    ),
    list,
  ];
}

/** @type {(app: App, group: string, name: string) => Promise<void>} */
export async function openBests(app, group, name) {
  const dialog = openDialog(t('records'), el('p', { class: 'quiet', role: 'status' }, t('history.loading')));
  try {
    const games = await gamesOfGroup(group);
    dialog.show(t('records'), el('p', {}, name), bestsSection(app, games), ...listSection(app, games));
  } catch (error) {
    dialog.close();
    throw error;
  }
}
