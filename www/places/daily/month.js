/** One month of the calendar. It is one tab stop, and the arrow keys move through its days. */
import { commaList } from '../../format.js';
import { addDays } from '../../game/calendar.js';
import { today } from '../../game/days.js';
import { locale, wordsFrom } from '../../language.js';
import { stepOfArrow } from '../../ui/arrow-keys.js';
import { dayInWords } from '../../ui/dates.js';
import { el, iconButton, setUsable } from '../../widgets/dom.js';
import { startOfWeek } from './week.js';

const t = wordsFrom('play');

/** The most letters of a weekday's name that fit above a column. */
const WIDEST_HEADING = 4;

/** @param {string[]} week Short names, or initials where those are whole words, as in Arabic. */
function headingsOf(week) {
  const isShort = week.every((day) => dayInWords(day, { weekday: 'short' }).length <= WIDEST_HEADING);
  return week.map((day) =>
    el(
      'th',
      { abbr: dayInWords(day, { weekday: 'long' }) },
      dayInWords(day, { weekday: isShort ? 'short' : 'narrow' }),
    ),
  );
}

/**
 * @param {string} chosen
 * @param {(day: string) => { signs: Element[], words: string, isCounted: boolean }} describe
 * @param {(day: string) => void} choose is never given a day that is yet to come
 */
export function showMonth(chosen, describe, choose) {
  const first = `${chosen.slice(0, 8)}01`;
  const [corner, next] = [startOfWeek(first, locale()), `${addDays(first, 31).slice(0, 8)}01`];
  const go = (/** @type {string} */ day) => day <= today() && choose(day);

  /** @param {string} day */
  function cell(day) {
    if (day < first || day >= next) return el('td');
    const number = String(Number(day.slice(8)));
    if (day > today()) return el('td', { class: 'quiet' }, number);
    const { signs, words, isCounted } = describe(day);
    const attributes = {
      id: `day-${day}`,
      type: 'button',
      class: isCounted && 'counted',
      tabindex: day === chosen ? 0 : -1,
      'aria-pressed': String(day === chosen),
      'aria-current': day === today() && 'date',
      'aria-label': commaList(dayInWords(day, { day: 'numeric', month: 'long' }), words),
      onclick: () => go(day),
    };
    return el('td', {}, el('button', attributes, number, el('span', {}, ...signs)));
  }

  const week = (/** @type {number} */ at) => [...Array(7).keys()].map((weekday) => addDays(corner, 7 * at + weekday));
  const rows = [...Array(6).keys()].map((at) => el('tr', {}, ...week(at).map(cell)));
  const table = el(
    'table',
    { class: 'month', 'aria-labelledby': 'month-name' },
    el('thead', {}, el('tr', {}, ...headingsOf(week(0)))),
    el('tbody', {}, ...rows),
  );
  table.onkeydown = (event) => {
    const step = stepOfArrow(event, 7);
    if (!step) return;
    event.preventDefault();
    go(addDays(chosen, step));
  };

  const later = iconButton('right', t('calendar.next'), () => go(next));
  setUsable(later, next <= today());
  const name = el('b', { id: 'month-name' }, dayInWords(first, { month: 'long', year: 'numeric' }));
  const earlier = iconButton('left', t('calendar.previous'), () => go(addDays(first, -1)));
  [earlier.id, later.id] = ['month-earlier', 'month-later'];
  return el('div', {}, el('div', { class: 'spread' }, earlier, name, later), table);
}
