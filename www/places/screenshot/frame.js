/** The grid that lies over a picture, and what moving its edges does. All lengths are shares of the picture. */

/**
 * @typedef {import('./reading.js').Frame} Frame
 * @typedef {import('../common/drawing/sketch.js').Sketch} Sketch
 * @typedef {import('../common/drawing/sketch.js').Side} Side
 */

/** By side, its place in a box. */
export const EDGE = { left: 0, top: 1, right: 2, bottom: 3 };
/** A cell counts as in the picture if no more than this share of it lies outside. */
const OVERHANG = 0.3;
/** Two edges come no nearer than this. */
const NARROWEST = 0.02;

/** @type {(frame: Frame, axis: number) => number} */
export const pitchOf = ({ box, width, height }, axis) => (box[axis + 2] - box[axis]) / (axis ? height : width);

/** @type {(frame: Frame, side: Side, to: number) => Frame} The cells stretch, and their number stays. */
export function stretched(frame, side, to) {
  const [edge, { box }] = [EDGE[side], frame];
  const [low, high] = edge < 2 ? [0, box[edge + 2] - NARROWEST] : [box[edge - 2] + NARROWEST, 1];
  return { ...frame, box: box.with(edge, Math.max(low, Math.min(high, to))) };
}

/** @type {(frame: Frame, side: Side, to: number) => Frame} By whole cells, which keep their size. */
export function extended(frame, side, to) {
  const [edge, { box }] = [EDGE[side], frame];
  const [pitch, opposite] = [pitchOf(frame, edge % 2) * (edge < 2 ? -1 : 1), box[(edge + 2) % 4]];
  const room = Math.floor((Number(edge >= 2) - opposite) / pitch + OVERHANG);
  const cells = Math.max(1, Math.min(room, Math.round((to - opposite) / pitch)));
  return { ...frame, box: box.with(edge, opposite + cells * pitch), [edge % 2 ? 'height' : 'width']: cells };
}

/**
 * A new reading, with what the player has settled in the earlier one wherever the two have the same cells.
 * @type {(read: Sketch, earlier: Sketch) => Sketch}
 */
export function withEarlierCells(read, earlier) {
  if (!read.picture || !earlier.picture) return read;
  const [now, then] = [
    { ...read, box: read.picture.box },
    { ...earlier, box: earlier.picture.box },
  ];
  const shifts = now.box.map((at, edge) => (at - then.box[edge]) / pitchOf(then, edge % 2));
  const [dx, dy, right, bottom] = shifts.map(Math.round);
  const isSameGrid =
    shifts.every((shift) => Math.abs(shift - Math.round(shift)) < 0.01) &&
    read.width === earlier.width + right - dx &&
    read.height === earlier.height + bottom - dy;
  if (!isSameGrid) return read;
  const sources = [...read.tiles.keys()].map((cell) => {
    const [x, y] = [(cell % read.width) + dx, Math.floor(cell / read.width) + dy];
    return x >= 0 && x < earlier.width && y >= 0 && y < earlier.height ? y * earlier.width + x : null;
  });
  return {
    ...read,
    tiles: Uint8Array.from(sources, (source, cell) => (source === null ? read.tiles[cell] : earlier.tiles[source])),
    doubtful: sources.flatMap((source, cell) =>
      (source === null ? read.doubtful.includes(cell) : earlier.doubtful.includes(source)) ? cell : [],
    ),
  };
}
