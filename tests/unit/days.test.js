import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startOfWeek } from '../../www/places/daily/week.js';
import './browser.js';
import { addDays } from '../../www/game/calendar.js';
import { dailyTier } from '../../www/game/daily.js';
import { today } from '../../www/game/days.js';
import { attemptsIn, resultOf, streaksOf } from '../../www/store/day-results.js';
import { makeProvenance } from '../../www/store/provenance.js';

const cleared = (...days) => days.map((day) => ({ day, won: true, assisted: false, isOffDay: false }));

test('the streak runs over a year’s end, waits for today, and remembers its best', () => {
  const run = cleared('2027-01-01', '2026-12-28', '2026-12-30', '2026-12-31', '2026-12-31');
  assert.deepEqual(
    ['2026-12-29', '2027-01-01', '2027-01-02', '2027-01-03'].map((day) => streaksOf(run, day)),
    [1, 3, 3, 0].map((streak) => ({ streak, best: 3 })),
  );
});

test('only an unaided clear on its own day carries the streak on', () => {
  const streakWith = (change) =>
    streaksOf([...cleared('2027-01-01', '2027-01-03'), { ...cleared('2027-01-02')[0], ...change }], '2027-01-03')
      .streak;
  assert.deepEqual([{}, { assisted: true }, { isOffDay: true }, { won: false }].map(streakWith), [3, 1, 1, 1]);
});

test('a try’s number counts those given up and those that had none, and help passes on to later tries', () => {
  const tries = [
    [false, {}],
    [true, { isOffDay: true, assisted: true }],
    [true, { attempt: 5 }],
  ].map(([won, facts], at) => ({
    ...{ id: `try ${at}`, status: 'ended', endStamp: at, measures: { won } },
    provenance: makeProvenance({ day: '2027-01-01', ...facts }),
  }));
  const attempts = attemptsIn(tries.toReversed());
  assert.deepEqual(
    attempts.map(({ attempt, assisted }) => `${attempt} ${assisted}`),
    ['1 false', '2 true', '5 true'],
  );
  assert.deepEqual([resultOf(attempts), resultOf(attempts.slice(0, 2))], [attempts[2], attempts[1]]);
});

test('in every zone each hour of a year lies in the day that the calendar there shows, and days follow each other', () => {
  const zoneBefore = process.env.TZ;
  // The two ends of the world, a half-hour change of clocks, and clocks that change at midnight.
  for (const timeZone of [
    'Pacific/Kiritimati',
    'Etc/GMT+12',
    'Australia/Lord_Howe',
    'America/Santiago',
    'Asia/Kathmandu',
  ]) {
    process.env.TZ = timeZone;
    const calendar = new Intl.DateTimeFormat('sv', { timeZone });
    let last = today(new Date(Date.UTC(2027, 0, 1)));
    for (let hour = 0; hour < 365 * 24; hour++) {
      const moment = new Date(Date.UTC(2027, 0, 1, hour));
      assert.equal(today(moment), calendar.format(moment));
      assert.ok([last, addDays(last, 1)].includes(today(moment)));
      last = today(moment);
    }
  }
  if (zoneBefore === undefined) delete process.env.TZ;
  else process.env.TZ = zoneBefore;
});

test('the day’s puzzle goes from tier 1 on Monday to tier 5 at the weekend', () => {
  assert.deepEqual(
    [...Array(8).keys()].map((days) => dailyTier(addDays('2027-03-01', days))),
    [1, 2, 3, 3, 4, 5, 5, 1],
  );
});

test('a week begins on the day that the region has', () => {
  const starts = ['en-US', 'en-GB', 'pt-BR', 'ar-EG', 'ru', 'eo'].map((locale) => startOfWeek('2026-03-18', locale));
  assert.deepEqual(
    starts.map((day) => Number(day.slice(8))),
    [15, 16, 15, 14, 16, 16],
  );
  assert.equal(startOfWeek('2026-03-15', 'en-US'), '2026-03-15');
});
