/** Each shape in one line, and in one small picture. */
import { Game, inspect, Tile } from '../../engine/core.js';
import { usesFingers } from '../../widgets/device.js';
import { GEOMETRIES } from '../geometry.js';
import './all.js';
import { wordsWith } from '../../words/parts.js';

const wordsOn = wordsWith('shapes');

/** Room for a knight's move. A board with a rim has one line less. */
const SIDE = 5;

/** @type {(board: import('../board.js').Board, shape: import('../../engine/core.js').Shape) => string} */
export function aboutShape(board, shape) {
  const { t, paragraph } = wordsOn(board);
  const [{ isHardToCount }, hands] = [GEOMETRIES[shape], usesFingers() ? 'touch' : 'mouse'];
  return paragraph(t(`about.${shape}`), isHardToCount && t(`light.${hands}`));
}

/**
 * A number, with only the cells that it counts still covered. Where edges are joined, it stands at one.
 * @param {import('../../engine/core.js').Shape} shape
 * @returns {import('../picture.js').Scene}
 */
export function sceneOfShape(shape) {
  const { rim } = GEOMETRIES[shape];
  const [width, height] = [SIDE - rim, SIDE - rim];
  const cell = (height >> 1) * width + (rim ? 0 : width >> 1);
  const counted = inspect(Game.fromMines(width, height, [], shape), (game) => game.neighbours(cell));
  const tiles = new Uint8Array(width * height).map((_, other) => (counted.includes(other) ? Tile.Covered : 0));
  return { width, height, shape, tiles: tiles.with(cell, 2) };
}
