/** The short animations of single cells. They only decorate: the game has already moved on. */
import { Tile } from '../engine/core.js';
import { FLAG, GLOW, TILES } from './tile-pictures.js';

/**
 * @typedef {{ kind: keyof typeof EFFECTS, start: number, before: number }} Effect `before` is the tile that was there.
 * @typedef {(picture: import('./pen.js').Picture, look?: { alpha?: number, scale?: number, dx?: number, dy?: number }) => void} Stamp
 * @typedef {(stamp: Stamp, progress: number, tile: number, before: number) => void} Paint
 */

/** @param {number} progress */
const easeOut = (progress) => 1 - (1 - progress) ** 3;

/** @satisfies {Record<string, { ms: number, paint: Paint }>} */
export const EFFECTS = {
  uncover: {
    ms: 170,
    paint(stamp, progress, tile, before) {
      stamp(TILES[tile]);
      stamp(TILES[before], { alpha: 1 - easeOut(progress), scale: 1 - 0.5 * progress });
    },
  },
  plant: {
    ms: 170,
    paint(stamp, progress) {
      stamp(TILES[Tile.Covered]);
      stamp(FLAG, { alpha: Math.min(1, progress * 3), dy: -0.45 * (1 - easeOut(progress)) });
    },
  },
  shake: {
    ms: 240,
    paint(stamp, progress, tile) {
      stamp(TILES[tile]);
      stamp(TILES[tile], { dx: 0.09 * Math.sin(progress * 4 * Math.PI) * (1 - progress) });
    },
  },
  cheer: {
    ms: 480,
    paint(stamp, progress, tile) {
      stamp(TILES[tile]);
      if (progress > 0) stamp(GLOW, { alpha: Math.sin(progress * Math.PI) });
    },
  },
};

/**
 * When a cell's turn comes in a wave that spreads from `origin`. Far cells hurry, so a large wave ends soon too.
 * @param {number} cell
 * @param {number} origin
 * @param {number} width
 * @param {number} longestMs
 */
export function waveDelay(cell, origin, width, longestMs) {
  const distance = Math.hypot((cell % width) - (origin % width), Math.floor(cell / width) - Math.floor(origin / width));
  return (longestMs * distance) / (distance + 12);
}
