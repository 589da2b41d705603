/** Importing this adds the shapes that the first screen does without. */
import { GEOMETRIES } from '../geometry.js';
import { HEX } from './hex.js';
import { KNIGHT } from './knight.js';
import { WRAP } from './wrap.js';

Object.assign(GEOMETRIES, { hex: HEX, wrap: WRAP, knight: KNIGHT });

export const SHAPES = /** @type {import('../../engine/core.js').Shape[]} */ (Object.keys(GEOMETRIES));
