import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gestures } from '../../www/board/gestures.js';
import { seededRandom } from '../random.js';

const HERE = { x: 100, y: 100 };
const types = (intents) => intents.map(({ type }) => type);

function pressing() {
  const gestures = new Gestures();
  assert.deepEqual(types(gestures.down(1, HERE, 0, 300)), ['press']);
  return gestures;
}

test('a release is a tap, then nothing in the last third, then a hold even if its timer is late', () => {
  for (const [ms, meaning] of [
    [0, 'tap'],
    [199, 'tap'],
    [200, 'short-hold'],
    [299, 'short-hold'],
    [300, 'hold'],
  ]) {
    assert.deepEqual(types(pressing().up(1, ms)), ['release', meaning]);
  }
});

test('a hold happens once, and its finger then does nothing', () => {
  const gestures = pressing();
  assert.deepEqual(gestures.held().at(-1), { type: 'hold', ...HERE });
  assert.deepEqual([...gestures.held(), ...gestures.move(1, { x: 0, y: 0 }, 400), ...gestures.up(1, 900)], []);
});

test('a tremble is still a tap where the finger landed, and a drag is none', () => {
  const gestures = pressing();
  assert.deepEqual(gestures.move(1, { x: 106, y: 107 }, 10), []);
  assert.deepEqual(gestures.up(1, 50).at(-1), { type: 'tap', ...HERE });
  const dragged = pressing();
  assert.deepEqual(dragged.move(1, { x: 100, y: 111 }, 10).at(-1), {
    type: 'drag',
    x: 100,
    y: 111,
    dx: 0,
    dy: 11,
    zoom: 1,
  });
  dragged.move(1, HERE, 20);
  assert.deepEqual(dragged.up(1, 150), []);
});

test('two fingers zoom about their middle, and a quick drag ends in a fling', () => {
  const gestures = pressing();
  assert.deepEqual(types(gestures.down(2, { x: 200, y: 100 }, 5, 300)), ['release']);
  assert.deepEqual(gestures.move(2, { x: 300, y: 100 }, 10), [
    { type: 'drag', x: 200, y: 100, dx: 50, dy: 0, zoom: 2 },
  ]);
  assert.deepEqual(gestures.up(2, 20), []);
  gestures.move(1, { x: 110, y: 100 }, 30);
  gestures.move(1, { x: 150, y: 100 }, 50);
  assert.deepEqual(gestures.up(1, 55), [{ type: 'fling', vx: 2, vy: 0 }]);
});

test('in any order of events, a press ends once and plays at most once', () => {
  const { below, pick } = seededRandom(7);
  const gestures = new Gestures();
  const point = () => ({ x: below(15), y: below(15) });
  let trace = '';
  for (let at = 0; at < 500_000; at += below(120)) {
    const [id, time] = [below(2), at];
    const lift = () => gestures.up(id, time);
    const land = () => [...lift(), ...gestures.down(id, point(), time, 300)];
    const event = pick([
      land,
      lift,
      lift,
      () => gestures.move(id, point(), time),
      () => gestures.held(),
      () => gestures.cancel(),
    ]);
    trace += types(event())
      .map((type) => type[0])
      .join('');
  }
  assert.match(trace.replace(/[df]/g, ''), /^(pr[ths]?)+p?$/);
  assert.match(trace, /t/);
  assert.match(trace, /h/);
});
