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

test('a board that started zoomed in fits again in a larger window, unless the player has zoomed', () => {
  for (const isZoomed of [false, true]) {
    const camera = cameraOn(16, 16, 700, 200);
    assert.equal(camera.overflows, true);
    if (isZoomed) camera.zoom(1.3);
    camera.resize(390, 600, 1);
    camera.frame({ width: 16, height: 16 }, 390, 600);
    assert.equal(camera.overflows, isZoomed);
  }
});

const placement = ({ left, top, cellSize }) => [left, top, cellSize];

test('a board that fits holds still, also under a panel, and follows a smaller window', () => {
  const camera = cameraOn(9, 9, 1366, 700);
  const before = placement(camera);
  assert.equal(camera.pan(50, 50), false);
  camera.cover(60);
  assert.equal(camera.pan(50, 50), false, 'the panel hides no cell');
  camera.cover(150);
  assert.deepEqual(placement(camera), before);
  camera.resize(500, 700, 1);
  assert.equal(camera.overflows, false);
});

test('covered cells can be brought clear, and the board goes back once they are uncovered', () => {
  const camera = cameraOn(9, 9, 1366, 700);
  const before = placement(camera);
  camera.cover(150);
  camera.bringIntoView(80);
  assert.deepEqual(placement(camera), [before[0], 700 - 150 - 9 * 60, 60]);
  camera.cover(0);
  assert.deepEqual(placement(camera), before);
});

test('turning keeps the zoom, and the cell in the middle', () => {
  const camera = cameraOn(30, 16, 390, 730);
  camera.zoom(3, 150, 300);
  const [{ cellSize }, middle] = [camera, camera.cellAt(195, 365)];
  for (const [width, height, turned] of [
    [730, 390, false],
    [390, 730, true],
  ]) {
    camera.resize(width, height, 1);
    camera.frame({ width: 30, height: 16 }, width, height);
    assert.deepEqual(
      [camera.turned, camera.cellSize, camera.cellAt(width / 2, height / 2)],
      [turned, cellSize, middle],
    );
  }
});

test('a chosen cell size holds in any window, whether or not the board fits', () => {
  for (const [preferred, overflows] of [
    [20, false],
    [64, true],
  ]) {
    const camera = Object.assign(cameraOn(9, 9, 1366, 700, 2), { preferred });
    camera.frame({ width: 30, height: 16 }, 1366, 700);
    assert.deepEqual([camera.cellSize, camera.overflows], [2 * preferred, overflows]);
    camera.resize(1000, 600, 2);
    assert.deepEqual([camera.cellSize, camera.overflows], [2 * preferred, true]);
  }
});

test('cells too small to read are zoomed in on for a while, and others are left alone', () => {
  for (const [height, borrows] of [
    [420, true],
    [730, false],
  ]) {
    const camera = cameraOn(16, 30, 390, 730);
    camera.resize(390, height, 1);
    const before = placement(camera);
    camera.borrow();
    assert.deepEqual([camera.isBorrowed, camera.cellSize >= 16], [borrows, true]);
    if (borrows) camera.fit();
    assert.deepEqual(placement(camera), before);
  }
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

test('a cell can be brought to the middle of the view, on a turned board too', () => {
  for (const turned of [false, true]) {
    const camera = Object.assign(cameraOn(300, 200, 800, 600, 2), { turned });
    camera.centreOn(12_140);
    assert.equal(camera.cellAt(400, 300), 12_140);
  }
});
