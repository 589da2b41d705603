/** What each tile looks like. */
import { Tile } from '../engine/core.js';
import { stack } from './pen.js';

/** @typedef {import('./pen.js').Picture} Picture */

export const DIGITS = [
  'M39 38L54 28V72',
  'M36 39C37 24 64 24 64 41C64 52 46 60 36 72H65',
  'M37 35C43 24 63 26 63 38C63 46 55 49 48 49C57 49 65 52 65 61C65 75 41 76 35 64',
  'M58 72V28L33 60H68',
  'M62 28H41L38 49C48 42 65 45 65 58C65 75 42 76 36 65',
  'M60 30C44 24 35 38 35 56C35 78 65 77 65 58C65 42 40 41 35 56',
  'M35 28H65L45 72',
  'M50 48C33 48 33 27 50 27S67 48 50 48C30 48 30 73 50 73S70 48 50 48',
];
const QUESTION = 'M38 37C38 23 63 23 63 38C63 48 50 47 50 56M50 72v.1';
const CROSS = 'M24 24L76 76M76 24L24 76';
const BURST = 'M50 4L59 25L80 13L76 37L97 44L79 58L90 81L65 78L56 97L43 79L20 89L23 65L3 54L23 42L14 19L38 23Z';

/** @type {Picture} */
export const OPENED = (pen) => pen.opened();
/** @type {Picture} */
export const COVERED = (pen) => pen.covered();
/** @type {Picture} This and the glow are transparent, and lie over a tile. */
export const FLAG = (pen, { flag, ink }) => pen.flag(flag, ink);
/** @type {Picture} */
export const GLOW = (pen) => pen.wash('#ffd84d', 0.55);
/** @type {Picture} A reminder that flag mode is on. */
const faintFlag = (pen, { ink }) => pen.flagMode && pen.faint(0.35, () => pen.small(0.55, () => pen.flag(ink, ink)));

export const PRESSED = stack(OPENED, (pen, { covered, style }) => pen.wash(covered, style === 'bevel' ? 0 : 0.35));
export const HOVERED = stack(
  COVERED,
  (pen, { ink, style }) => pen.wash(style === 'outline' ? ink : '#fff', 0.18),
  faintFlag,
);

/** @type {(number: number) => Picture} */
export const digit =
  (number) =>
  (pen, { digits, style }) =>
    pen.stroke(DIGITS[number - 1], digits[number - 1], style === 'bevel' ? 13 : 11);

/** @type {Picture[]} By the tile's code. */
export const TILES = Object.assign([OPENED, ...DIGITS.map((_, at) => stack(OPENED, digit(at + 1)))], {
  [Tile.Covered]: stack(COVERED, faintFlag),
  [Tile.Flag]: stack(COVERED, FLAG),
  [Tile.Question]: stack(COVERED, (pen, { ink }) => pen.stroke(QUESTION, ink, 10)),
  [Tile.Mine]: stack(OPENED, (pen, { danger, style, mine, opened }) => {
    pen.wash(danger, style === 'bevel' ? 0 : 0.12);
    pen.mine(mine, opened);
  }),
  [Tile.Exploded]: stack((pen, { danger, mine, opened }) => {
    pen.opened(danger);
    pen.fill(BURST, opened);
    pen.small(0.62, () => pen.mine(mine, opened));
  }),
  [Tile.WrongFlag]: stack(OPENED, (pen, { mine, danger }) => {
    pen.faint(0.55, () => pen.flag(mine, mine));
    pen.stroke(CROSS, danger, 9);
  }),
});
