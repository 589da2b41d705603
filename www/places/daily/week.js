/** Where the week begins. Not every browser's `Intl` says, so this goes by the same data. */
import week from 'cldr-core/supplemental/weekData.json' with { type: 'json' };
import { addDays, weekdayOf } from '../../game/calendar.js';

const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const WORLD = '001';
/** @type {Record<string, string>} By region. */
const FIRST_DAYS = week.supplemental.weekData.firstDay;

/** @type {(day: string, locale: string) => string} The first day of its week. */
export function startOfWeek(day, locale) {
  const { region = WORLD } = new Intl.Locale(locale).maximize();
  const first = WEEKDAYS.indexOf(FIRST_DAYS[region] ?? FIRST_DAYS[WORLD]);
  return addDays(day, -((weekdayOf(day) - first + 7) % 7));
}
