import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../www/board/camera.js';
import { seededRandom } from '../random.js';

function cameraOn(width, height, viewWidth, viewHeight, ratio = 1) {
  const camera = new Camera();
  camera.resize(Math.round(viewWidth * ratio), Math.round(viewHeight * ratio), ratio);
  camera.frame({ width, height }, viewWidth, viewHeight);
  return camera;
}

test('a board is turned only when that makes it fit', () => {
  assert.equal(cameraOn(30, 16, 390, 730).turned, true);
  assert.equal(cameraOn(30, 16, 730, 390).turned, false);
  assert.equal(cameraOn(9, 8, 390, 730).turned, false);
  assert.equal(cameraOn(300, 160, 390, 730).turned, false);
});

test('a board that fits holds still, also when a panel takes room that it did not use', () => {
  const camera = cameraOn(9, 9, 1366, 700);
  const { left, top, cellSize } = camera;
  assert.equal(camera.pan(50, 50), false);
  camera.resize(1000, 700, 1);
  assert.deepEqual([camera.left, camera.top, camera.cellSize], [left, top, cellSize]);
  camera.resize(500, 700, 1);
  assert.equal(camera.overflows, false);
});

test('after any zooms and pans, a cell brought into view is hit at its own centre', () => {
  const { below, pick } = seededRandom(3);
  for (let round = 0; round < 500; round++) {
    const [width, height] = [1 + below(pick([40, 1000])), 1 + below(pick([40, 1000]))];
    const camera = cameraOn(width, height, 300 + below(1500), 300 + below(900), pick([1, 1.25, 2, 2.625]));
    for (let move = 0; move < 6; move++) {
      camera.zoom(pick([0.2, 0.9, 1.3, 4]), below(300), below(300));
      camera.pan(below(9000) - 4500, below(9000) - 4500);
      const { left, top, right, bottom } = camera.span();
      assert.ok(right > left && bottom > top, 'the board never leaves the view');
    }
    if (!camera.detailed) camera.approach();
    assert.ok(Number.isInteger(camera.cellSize));
    const cell = below(width * height);
    camera.bringIntoView(cell);
    const [x, y] = camera.placeOf(cell).map((at) => (at + 0.5) * camera.cellSize);
    assert.equal(camera.cellAt((camera.left + x) / camera.ratio, (camera.top + y) / camera.ratio), cell);
  }
});
