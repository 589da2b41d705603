/** Paths around cells of any outline. A polygon is convex, and its corners run clockwise. */

/** @typedef {number[]} Point */

/** @type {(from: Point, to: Point) => Point} Of length 1, at right angles to an edge, into its polygon. */
export function inwardOf([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y);
  return [(y - toY) / length, (toX - x) / length];
}

/** @type {(before: Point, corner: Point, after: Point, inset: number) => Point} Where two edges meet, once both have moved in. */
function mitre(before, corner, after, inset) {
  const [one, other] = [inwardOf(before, corner), inwardOf(corner, after)];
  const reach = inset / (1 + one[0] * other[0] + one[1] * other[1]);
  return corner.map((at, axis) => at + (one[axis] + other[axis]) * reach);
}

/** @type {(polygon: Point[]) => [before: Point, corner: Point, after: Point][]} */
export const turnsOf = (polygon) =>
  polygon.map((corner, at) => [polygon[(at || polygon.length) - 1], corner, polygon[(at + 1) % polygon.length]]);

/** @type {(polygon: Point[], inset: number) => Point[]} */
export const shrunk = (polygon, inset) => turnsOf(polygon).map((turn) => mitre(...turn, inset));

/** @param {Point} point */
const written = (point) => point.map((at) => at.toFixed(3)).join();

/** @type {(polygon: Point[], rounding: number) => string} Each corner is rounded off over this length of its edges. */
export function roundedPath(polygon, rounding) {
  /** @type {(corner: Point, towards: Point) => string} */
  const along = (corner, towards) => {
    const share = Math.min(0.5, rounding / Math.hypot(towards[0] - corner[0], towards[1] - corner[1]));
    return written(corner.map((at, axis) => at + (towards[axis] - at) * share));
  };
  const corners = turnsOf(polygon).map(
    ([before, corner, after]) => `${along(corner, before)}Q${written(corner)} ${along(corner, after)}`,
  );
  return `M${corners.join('L')}Z`;
}

/** @type {(polygons: Point[][], inset: number) => string} The border of polygons that share corners, drawn a little inside it. */
export function borderPath(polygons, inset) {
  const keyOf = (/** @type {Point[]} */ ...points) => points.join();
  const turns = polygons.flatMap(turnsOf);
  const edges = new Set(turns.map(([before, corner]) => keyOf(before, corner)));
  const isOuter = (/** @type {Point} */ from, /** @type {Point} */ to) => !edges.has(keyOf(to, from));
  const outer = turns.filter(([before, corner]) => isOuter(before, corner));
  const onward = new Map(outer.map(([before, corner]) => [keyOf(before), corner]));
  // Where cells meet only at a corner, the border stays with the cell that it is on.
  const bends = outer.map(([before, corner, after]) => {
    const next = isOuter(corner, after) ? after : (onward.get(keyOf(corner)) ?? after);
    return { from: keyOf(before, corner), to: keyOf(corner, next), at: written(mitre(before, corner, next, inset)) };
  });
  const ends = new Map(bends.map(({ from, at }) => [from, at]));
  return bends.map(({ to, at }) => `M${at}L${ends.get(to)}`).join('');
}
