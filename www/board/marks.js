/** What can be drawn over a cell, and in place of a number. */
import { isOpened, NumberState } from '../engine/core.js';
import { circle, stack } from './pen.js';
import { COVERED, DIGITS, digit, OPENED } from './tile-pictures.js';

/**
 * @typedef {import('./pen.js').Picture} Picture
 * @typedef {'opened' | 'covered' | 'flag' | 'ink' | 'mine' | 'danger' | 'safe' | 'clue'} Colour of the palette
 * @typedef {keyof typeof MARKS} Mark
 */

const SMALL_CROSS = 'M33 33L67 67M67 33L33 67';
const CHECK = 'M30 50L44 64L71 35';
const CORNER_CHECK = 'M71 19L77 25L87 13';
const EXCLAMATION = 'M50 27V52M50 73v.1';
/** Amber in a dark casing shows on every tile of every theme, and on any picture. */
export const [AMBER, CASING] = ['#ffd84d', '#141a2b'];
const CORNER_QUERY = 'M73 16c0-9 12-9 12 0c0 4-6 4-6 8M79 32v.1';
const CORNER = 'M62 7H92V37Z';

/** @type {(path: string, colour: Colour) => Picture} */
const solid = (path, colour) => (pen, palette) => pen.fill(path, palette[colour]);
/** @type {(path: string, colour: Colour, width: number) => Picture} */
const line = (path, colour, width) => (pen, palette) => pen.stroke(path, palette[colour], width);
/** @type {(colour: Colour, alpha?: number) => Picture} */
const wash =
  (colour, alpha = 1) =>
  (pen, palette) =>
    pen.wash(palette[colour], alpha);
/** @type {(colour: Colour, inset?: number, width?: number) => Picture} */
const ring =
  (colour, inset = 4, width = 8) =>
  (pen, palette) =>
    pen.stroke(pen.box(inset), palette[colour], width);
/** @type {(colour: Colour, ground: Colour) => Picture} */
const bomb = (colour, ground) => (pen, palette) => pen.mine(palette[colour], palette[ground]);
/** @type {(scale: number, picture: Picture) => Picture} */
const small = (scale, picture) => (pen, palette) => pen.small(scale, () => picture(pen, palette));

/** @type {(ground: Colour, picture: Picture) => Picture} On a disc, in the corner that a flag leaves free. */
const badge = (ground, picture) =>
  stack(solid(circle(70, 68, 24), ground), (pen) => pen.context.transform(0.56, 0, 0, 0.56, 42, 40), picture);

/** @type {(dashes: number[], width: number) => Picture} */
const brokenRing =
  (dashes, width) =>
  (pen, { ink }) => {
    pen.context.setLineDash(dashes);
    pen.stroke(pen.box(9, 4), ink, width);
    pen.context.setLineDash([]);
  };

const tick = (/** @type {Colour} */ colour) => line(CHECK, colour, 11);
const aim = (/** @type {Colour} */ colour) => line(`${circle(50, 48, 23)}M50 48v.1`, colour, 9);
const disc = (/** @type {Colour} */ colour) => solid(circle(50, 48, 31), colour);
const [dashed, dotted] = [brokenRing([11, 15.5], 7), brokenRing([0.1, 13.2], 5)];
const warning = stack(wash('danger', 0.16), ring('danger', 3, 6), solid(CORNER, 'danger'));
// A tick on a flag would seem to say that the flag is right.
const crossedOut = badge('danger', line(SMALL_CROSS, 'opened', 13));
const mineBadge = badge('opened', bomb('mine', 'opened'));
const safeBadge = badge('opened', line(SMALL_CROSS, 'mine', 13));

/**
 * A second picture is for a flag, which the mark must not hide. `known` and `before` are what a sentence leans on,
 * beside what it finds.
 */
const MARKS = {
  clue: [stack((pen) => pen.wash('#ffc53d', 0.2), ring('clue', 4.5, 9))],
  /** A diagram gives it a ring in the colour of its letter. */
  lettered: [() => {}],
  subject: [stack(wash('ink', 0.28), dashed)],
  elsewhere: [dotted],
  unreached: [stack(wash('opened', 0.3), dashed)],
  target: [stack(wash('clue'), aim('opened')), stack(ring('ink'), badge('opened', aim('mine')))],
  wrong: [stack(ring('danger'), crossedOut)],
  mine: [
    stack(wash('mine'), small(0.85, bomb('opened', 'mine'))),
    stack(ring('mine'), badge('mine', bomb('opened', 'mine'))),
  ],
  safe: [stack(wash('safe'), tick('opened')), stack(ring('safe'), crossedOut)],
  'known-mine': [stack(COVERED, disc('mine'), small(0.68, bomb('opened', 'mine'))), ring('flag')],
  'known-safe': [stack(COVERED, disc('safe'), small(0.75, tick('opened'))), crossedOut],
  supposed: [stack(COVERED, dashed, small(0.7, bomb('ink', 'covered'))), stack(dashed, mineBadge)],
  'supposed-safe': [stack(COVERED, dashed, small(0.75, tick('ink'))), stack(dashed, safeBadge)],
  'supposed-before': [stack(COVERED, dotted, small(0.5, bomb('ink', 'covered'))), stack(dotted, mineBadge)],
  'supposed-safe-before': [stack(COVERED, dotted, small(0.5, tick('ink'))), stack(dotted, safeBadge)],
  met: [stack(wash('safe', 0.14), solid(circle(79, 19, 17), 'safe'), line(CORNER_CHECK, 'opened', 5))],
  broken: [warning],
  doubtful: [
    (/** @type {import("./pen.js").Pen} */ pen) => {
      pen.wash(AMBER, 0.3);
      pen.stroke(pen.box(6), CASING, 14);
      pen.stroke(pen.box(6), AMBER, 7);
      pen.fill(circle(79, 22, 21), CASING);
      pen.stroke(CORNER_QUERY, AMBER, 6);
    },
  ],
  impossible: [stack(warning, ring('danger', 5, 10))],
  cursor: [ring('ink')],
  slip: [stack(ring('ink'), badge('opened', line(EXCLAMATION, 'danger', 15)))],
};

/** @type {(mark: Mark, isOnFlag: boolean) => Picture} */
export const markPicture = (mark, isOnFlag) => (isOnFlag && MARKS[mark][1]) || MARKS[mark][0];

/** In the board's own colours, so that nobody takes it for a part of a proof. */
const LIGHT_ON_COVERED = stack(
  (pen, { style, plate }) => pen.wash(style === 'outline' ? plate : '#fff', 0.25),
  ring('mine', 2.5, 6),
  ring('ink', 9, 8),
);
/** @type {Picture} */
const LIGHT_ON_OPENED = (pen, { style, highlight, ink }) =>
  pen.stroke(pen.box(4), style === 'bevel' ? ink : highlight, 3.5);

/** @param {number} tile of a cell that a number counts. An open one matters less. */
export const lightPicture = (tile) => (isOpened(tile) ? LIGHT_ON_OPENED : LIGHT_ON_COVERED);

/** @type {Record<number, Picture[]>} By `NumberState`, and then from 1 to 8. */
export const NUMBERS = {
  [NumberState.Spent]: DIGITS.map((path, at) =>
    stack(OPENED, (pen, { style, digits }) =>
      pen.faint(style === 'outline' ? 0.55 : 0.42, () => pen.stroke(path, digits[at], 8)),
    ),
  ),
  [NumberState.Overflagged]: DIGITS.map((_, at) => stack(OPENED, warning, digit(at + 1))),
};
