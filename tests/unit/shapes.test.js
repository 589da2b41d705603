/** The page's geometry of each shape, against the engine's neighbours and against plain geometry. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../www/board/camera.js';
import { borderPath } from '../../www/board/polygons.js';
import { SHAPES } from '../../www/board/shapes/all.js';
import { LEVELS, levelId, levelKey, levelsIn } from '../../www/game/levels.js';
import { seededRandom } from '../random.js';
import { Game, maxMines } from '../wasm/engine.js';

function cameraOn(board, turned = false, [width, height] = [900, 700]) {
  const camera = new Camera();
  camera.resize(width, height, 1);
  camera.frame({ ...board, isUpright: true }, width, height);
  Object.assign(camera, { turned }).fit();
  return camera;
}

const cornersOf = (camera, [column, row]) => {
  const [x, y] = camera.centreAt(column, row);
  return camera.outline.map(([across, down]) => [camera.left + x + across, camera.top + y + down]);
};
const isInside = (corners, [x, y]) =>
  corners.every(([fromX, fromY], at) => {
    const [toX, toY] = corners[(at + 1) % corners.length];
    return (toX - fromX) * (y - fromY) > (toY - fromY) * (x - fromX);
  });

test('the page has a geometry for each shape of the engine', () => {
  assert.throws(() => new Game({ ...LEVELS.beginner, shape: '?' }), { message: new RegExp(`${SHAPES.join(', ')}$`) });
});

for (const shape of SHAPES) {
  test(`${shape}: a point hits the cell whose outline holds it, however the board is turned, zoomed or dragged`, () => {
    const { below } = seededRandom(5);
    for (let round = 0; round < 24; round++) {
      const camera = cameraOn({ width: 3 + below(8), height: 3 + below(8), shape }, round % 2 === 1);
      camera.zoom(1 + below(3) / 2);
      camera.drag(below(900) - 450, below(900) - 450);
      const drawn = [];
      camera.forEachCell(camera.span(camera.geometry.rim), (cell, ...slot) => {
        drawn.push({ cell, corners: cornersOf(camera, slot) });
        assert.ok(camera.slotsOf(cell).some((one) => String(one) === String(slot)));
      });
      for (let shot = 0; shot < 150; shot++) {
        const point = [below(900) + 0.377, below(700) + 0.613];
        assert.equal(camera.cellAt(...point), drawn.find(({ corners }) => isInside(corners, point))?.cell ?? null);
      }
    }
  });

  test(`${shape}: the way to each neighbour ends on it, and no two ways are alike`, () => {
    for (const [width, height, turned] of [
      [3, 3, false],
      [4, 5, true],
      [7, 6, false],
      [7, 6, true],
    ]) {
      const [camera, game] = [cameraOn({ width, height, shape }, turned), Game.fromMines(width, height, [], shape)];
      camera.drag(130, -70);
      for (let cell = 0; cell < width * height; cell++) {
        const ways = [...game.neighbours(cell)].map((near) => camera.wayTo(cell, near));
        const ends = ways.map((way) => camera.centreOf(cell).map((at, axis) => at + way[axis] * camera.pitch[axis]));
        assert.deepEqual(
          ends.map((end) => camera.cellUnder(end)),
          [...game.neighbours(cell)],
        );
        const named = ways.map((way) => String(shape === 'knight' ? way : way.map(Math.sign)));
        assert.equal(new Set(named).size, ways.length);
      }
    }
  });

  test(`${shape}: each level fits its board, and is known by its name`, () => {
    for (const [key, level] of Object.entries(levelsIn(shape))) {
      assert.equal(levelKey(level), key);
      assert.ok(level.mines <= maxMines(level.width, level.height, 'no-guess', shape));
      assert.equal(new Game(level).position().split('\n')[0], levelId(level));
    }
  });
}

test('hexagons share an edge just where the engine says that they touch', () => {
  for (const turned of [false, true]) {
    const [camera, game] = [cameraOn({ width: 5, height: 4, shape: 'hex' }, turned), Game.fromMines(5, 4, [], 'hex')];
    const corners = Array.from({ length: 20 }, (_, cell) =>
      cornersOf(camera, camera.slotOf(cell)).map((corner) => String(corner.map((at) => at.toFixed(2)))),
    );
    for (const [cell, own] of corners.entries()) {
      const sharing = corners.flatMap((other, near) =>
        other.filter((one) => own.includes(one)).length === 2 ? near : [],
      );
      assert.deepEqual(sharing, [...game.neighbours(cell)]);
    }
  }
});

test('a board without edges rolls under a drag, and its frame and the names of its cells stay', () => {
  const camera = cameraOn({ width: 9, height: 9, shape: 'wrap' });
  const { left, top, cellSize } = camera;
  for (let step = 0; step < 20; step++) camera.drag(cellSize / 10, -cellSize / 20);
  assert.deepEqual([camera.left, camera.top, camera.placeOf(16)], [left, top, [7, 1]]);
  assert.equal(camera.cellAt(left + 1.5 * cellSize, top + 1.5 * cellSize), 16);
  camera.turn(true);
  assert.deepEqual(camera.slotOf(16), [camera.first[0] + 8, camera.first[1]], 'turned, it is at the top right');
  assert.equal(cameraOn({ width: 9, height: 9, shape: 'hex' }).drag(200, 200), false);
});

test('a border runs inside its cells, around inner corners, and does not join cells that meet at a corner', () => {
  const square = ([x, y]) => [
    [x, y],
    [x + 1, y],
    [x + 1, y + 1],
    [x, y + 1],
  ];
  const bendsOf = (...cells) =>
    [...borderPath(cells.map(square), 0.1).matchAll(/M([^L]+)/g)]
      .map(([, at]) => at.split(',').map(Number).join())
      .sort();
  assert.deepEqual(bendsOf([0, 0], [1, 0], [0, 1]), [
    '0.1,0.1',
    '0.1,1',
    '0.1,1.9',
    '0.9,0.9',
    '0.9,1.9',
    '1,0.1',
    '1.9,0.1',
    '1.9,0.9',
  ]);
  assert.deepEqual(bendsOf([0, 0], [1, 1]), [...bendsOf([0, 0]), ...bendsOf([1, 1])]);
});
