/** Reading many values, each of which may be damaged, without holding up the page. */
import { ifSound } from './form.js';

/** The page gets a turn this often. */
const SLICE_MS = 20;

/** A timer would waste 4 ms each time, and a whole second in a tab that is out of sight. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/**
 * Gives what `read` makes of the values, and the indexes of those on which it throws.
 * @template Value
 * @param {unknown[]} values
 * @param {(value: unknown) => Value} read
 * @param {(share: number) => void} [onProgress]
 */
export async function sift(values, read, onProgress) {
  const [sound, damaged] = /** @type {[Value[], number[]]} */ ([[], []]);
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [at, stored] of values.entries()) {
    const value = ifSound(() => read(stored));
    if (value === null) damaged.push(at);
    else sound.push(value);
    if (performance.now() < sliceEnd) continue;
    onProgress?.(at / values.length);
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return { sound, damaged };
}
