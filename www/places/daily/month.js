/** One month of the calendar. It is one tab stop, and the arrow keys move through its days. */
import { commaList } from '../../format.js';
import { addDays, weekdayOf } from '../../game/calendar.js';
import { today } from '../../game/days.js';
import { language, wordsFrom } from '../../language.js';
import { el, iconButton, setUsable } from '../../widgets/dom.js';

const t = wordsFrom('play');

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {(day: string, options: Intl.DateTimeFormatOptions) => string} */
export const dayInWords = (day, options) =>
  new Date(day).toLocaleDateString(language(), { ...options, timeZone: 'UTC' });

/**
 * @param {string} chosen
 * @param {(day: string) => { signs: Element[], words: string, isCounted: boolean }} describe
 * @param {(day: string) => void} choose is never given a day that is yet to come
 */
export function showMonth(chosen, describe, choose) {
  const first = `${chosen.slice(0, 8)}01`;
  const [monday, next] = [addDays(first, -weekdayOf(first)), `${addDays(first, 31).slice(0, 8)}01`];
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

  const week = (/** @type {number} */ at) => [...Array(7).keys()].map((weekday) => addDays(monday, 7 * at + weekday));
  const heading = (/** @type {string} */ day) =>
    el(
      'th',
      { abbr: dayInWords(day, { weekday: 'long' }) },
      dayInWords(day, { weekday: language() === 'en' ? 'short' : 'narrow' }),
    );
  const rows = [...Array(6).keys()].map((at) => el('tr', {}, ...week(at).map(cell)));
  const table = el(
    'table',
    { class: 'month', 'aria-labelledby': 'month-name' },
    el('thead', {}, el('tr', {}, ...week(0).map(heading))),
    el('tbody', {}, ...rows),
  );
  table.onkeydown = (event) => {
    if (!Object.hasOwn(STEPS, event.key)) return;
    event.preventDefault();
    go(addDays(chosen, STEPS[event.key]));
  };

  const later = iconButton('right', t('calendar.next'), () => go(next));
  setUsable(later, next <= today());
  const name = el('b', { id: 'month-name' }, dayInWords(first, { month: 'long', year: 'numeric' }));
  const earlier = iconButton('left', t('calendar.previous'), () => go(addDays(first, -1)));
  [earlier.id, later.id] = ['month-earlier', 'month-later'];
  return el('div', {}, el('div', { class: 'spread' }, earlier, name, later), table);
}
