/** The pointer's path as it is stored: for each point, as 16-bit numbers in base64, the step in time and the place. */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { COUNT, ID, MOMENT } from './schemas.js';

/** @typedef {{ id: string, endedAt: number, size: number, points: string }} StoredPath `size` is the length of `points`. */

const PARTS_OF_A_CELL = 32;
const MOST = 32_767;
/** A rest takes room too, so a path ends after a day. */
const LONGEST_MS = 86_400_000;

/** @type {StoredForm<StoredPath>} */
export const PATH_FORM = new StoredForm(
  'history',
  v.pipe(
    v.object({ id: ID, endedAt: MOMENT, size: COUNT, points: v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]*$/)) }),
    v.check(({ size, points }) => size === points.length && size % 8 === 0),
  ),
);

/** @param {ArrayLike<number>} triples of ms from the first reveal, and x and y in cells. What came before it is left out. */
export function encodePath(triples) {
  const clamped = (/** @type {number} */ value) => Math.max(-MOST, Math.min(MOST, Math.round(value)));
  /** @type {number[]} */
  const numbers = [];
  for (let at = 0, ms = 0; at < triples.length && triples[at] <= LONGEST_MS; at += 3) {
    const place = [triples[at + 1], triples[at + 2]].map((cells) => clamped(cells * PARTS_OF_A_CELL));
    // A long rest takes several steps.
    for (; triples[at] - ms > MOST; ms += MOST) numbers.push(MOST, ...(numbers.length > 0 ? numbers.slice(-2) : place));
    const step = clamped(triples[at] - ms);
    if (step < 0) continue;
    numbers.push(step, ...place);
    ms += step;
  }
  return btoa(numbers.map((number) => String.fromCharCode(number & 255, (number >> 8) & 255)).join(''));
}

/** @param {string} points */
export function decodePath(points) {
  const bytes = new DataView(Uint8Array.from(atob(points), (byte) => byte.charCodeAt(0)).buffer);
  let ms = 0;
  return Float32Array.from({ length: bytes.byteLength / 2 }, (_, at) => {
    const number = bytes.getInt16(2 * at, true);
    if (at % 3 > 0) return number / PARTS_OF_A_CELL;
    ms += number;
    return ms;
  });
}
