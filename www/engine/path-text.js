/** The pointer's path as text: for each point, as 16-bit numbers in base64, the step in time and the place. */

const PARTS_OF_A_CELL = 32;
const MOST = 32_767;
/** A rest takes room too, so a path ends after a day. */
const LONGEST_MS = 86_400_000;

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
