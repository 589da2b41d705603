import assert from 'node:assert/strict';
import { test } from 'node:test';
import { daysBetween } from '../../www/game/calendar.js';
import { afterPractice, dueCards, wayToShow } from '../../www/places/learn/schedule.js';

const NEW = { game: 'a', at: 5, madeAt: 0, save: '', dueOn: '2027-03-01', memory: null };

function practise(answers) {
  let card = NEW;
  return answers.map((isClean) => {
    const day = card.dueOn;
    card = afterPractice(card, isClean, day);
    return { card, days: daysBetween(day, card.dueOn) };
  });
}

test('clean answers bring a mistake back at growing intervals, and a slip tomorrow', () => {
  const days = practise([true, true, true, false, true]).map((turn) => turn.days);
  assert.ok(days[0] >= 1 && days[1] > 2 * days[0] && days[2] > 2 * days[1], String(days));
  assert.ok(days[3] === 1 && days[4] < days[2], String(days));
});

test('a card is due from its day on, and a clock that was set back does no harm', () => {
  assert.deepEqual(
    ['2027-02-28', '2027-03-01', '2028-01-01'].map((day) => dueCards([NEW], day).length),
    [0, 1, 1],
  );
  const [{ card }] = practise([true]);
  assert.ok(afterPractice(card, true, '2026-01-01').memory.stability > 0);
});

test('a mistake lies in seven other ways before one comes again', () => {
  const ways = practise(Array(7).fill(false)).map(({ card }) => wayToShow(card));
  assert.deepEqual(ways.sort(), [1, 2, 3, 4, 5, 6, 7]);
});
