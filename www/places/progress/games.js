/** The games of one level and rule set, as a list that sorts and filters. */

import { wordsFrom } from '../../language.js';
import { gamesOfGroup, latestGames } from '../../store/history.js';
import { boardPicture } from '../../ui/board-picture.js';
import { dateAndTime } from '../../ui/dates.js';
import { selectField } from '../../ui/fields.js';
import { button, el, iconButton } from '../../widgets/dom.js';
import { writeBbbv } from '../common/figure-list.js';
import { panel, sceneOfSave } from '../common/page.js';
import { gameButton } from './game-rows.js';
import { FILTERS, MEASURES, ORDERS } from './records.js';
import { WRITE } from './statistics.js';
import { FIRST_LISTED } from './view.js';

const t = wordsFrom('play', 'progress');

/**
 * @typedef {import('../../store/entries.js').Entry} Entry
 * @typedef {import('./view.js').View} View
 */

/** A larger board takes long to replay, and its picture would be a blur. */
const MAX_CELLS_PICTURED = 10_000;

/** @type {(view: View) => ReturnType<typeof latestGames>} The latest need no look at all the others. */
async function findGames({ group, order, filter, listed }) {
  if (order === 'latest' && filter === 'all') return latestGames(group, listed);
  const all = (await gamesOfGroup(group)).filter(FILTERS[filter]).sort(ORDERS[order]);
  return { entries: all.slice(0, listed), damaged: 0, hasMore: all.length > listed };
}

/** @type {(game: Entry, order: string) => string[]} The figure that the list is sorted by, where that is not on show anyway. */
function sortedBy(game, order) {
  if (order === 'bbbv') return [`${t('figure.bbbv')} ${writeBbbv(game)}`];
  const value = order === 'rate' || order === 'efficiency' ? MEASURES[order].read(game) : null;
  return value === null ? [] : [`${t(`figure.${order}`)} ${WRITE[order](value)}`];
}

/**
 * @param {import('../../app.js').App} app
 * @param {View} view
 * @param {{ choose: (changes: Partial<View>) => void, remove: (game: Entry) => void }} can
 */
export async function gameList(app, view, { choose, remove }) {
  const { entries, damaged, hasMore } = await findGames(view);
  /** @param {Entry} game */
  function row(game) {
    const opener = gameButton(app, game, sortedBy(game, view.order));
    opener.id = `game-${game.id}`;
    if (game.rules.width * game.rules.height <= MAX_CELLS_PICTURED)
      opener.prepend(boardPicture(app.board, () => sceneOfSave(game.save), 180));
    const bin = iconButton('bin', t('history.delete.game', { date: dateAndTime(game.endedAt) }), () => remove(game));
    return el('li', {}, opener, bin);
  }
  /** @type {(name: 'order' | 'filter', choices: object, label: (one: string) => string) => HTMLElement} */
  const chooser = (name, choices, label) =>
    selectField(
      t(`records.${name}`),
      Object.keys(choices).map((one) => [one, label(one)]),
      view[name],
      (one) => choose({ [name]: one, listed: FIRST_LISTED }),
    );
  return panel(
    el('h3', {}, t('history.kind.play')),
    el(
      'div',
      { class: 'choosers' },
      chooser('order', ORDERS, (one) => t(`order.${one}`)),
      chooser('filter', FILTERS, (one) => t(`filter.${one}`)),
    ),
    damaged > 0 && el('p', { class: 'bad' }, t('history.left-out', { n: damaged })),
    entries.length > 0
      ? el('ul', { class: 'list games' }, ...entries.map(row))
      : el('p', { class: 'quiet' }, t('history.no-games')),
    hasMore && button(t('history.more'), () => choose({ listed: view.listed * 3 })),
  );
}
