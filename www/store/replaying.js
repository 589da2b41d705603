/** Turns a backup's records into entries, which takes a replay of each. */
import { isFlatRecord, makeEntry, recordOf } from './entries.js';
import { ifSound } from './form.js';

/**
 * @typedef {import('../engine/facts.js').Facts} Facts
 * @typedef {object} ReplayOptions
 * @property {(share: number) => void} [onProgress]
 * @property {(saves: string[], signal: AbortSignal) => Promise<(Facts | null)[]>} [helper] replays on another thread
 */

/** The page gets a turn this often. */
const SLICE_MS = 10;
const HELPERS_BATCH = 1500;

/** A timer would waste 4 ms each time, and a whole second in a tab that is out of sight. */
function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/** @type {(flat: unknown, facts?: Facts | null) => import('./entries.js').Entry | null} */
const soundEntry = (flat, facts) =>
  isFlatRecord(flat) ? ifSound(() => makeEntry(recordOf(flat), facts ?? undefined)) : null;

/**
 * A damaged record gives null. The page works from the front and the helper from the back, until they meet. Nothing
 * waits for the helper, so one that is slow or fails only costs time.
 * @param {unknown[]} games
 * @param {ReplayOptions} [options]
 */
export async function replayAll(games, { onProgress, helper } = {}) {
  /** @type {ReturnType<typeof soundEntry>[]} */
  const entries = [];
  /** @type {Map<number, Facts | null>} */
  const replayed = new Map();
  const work = new AbortController();
  async function takeHelp() {
    for (let from = games.length - HELPERS_BATCH; helper && from > entries.length; from -= HELPERS_BATCH) {
      const saves = games.slice(from, from + HELPERS_BATCH).map((flat) => String(Object(flat).save));
      for (const [at, facts] of (await helper(saves, work.signal)).entries()) replayed.set(from + at, facts);
    }
  }
  takeHelp().catch(() => {});

  let sliceEnd = performance.now() + SLICE_MS;
  for (const [at, flat] of games.entries()) {
    entries.push(soundEntry(flat, replayed.get(at)));
    replayed.delete(at);
    if (performance.now() < sliceEnd) continue;
    onProgress?.(Math.min(1, (entries.length + replayed.size) / games.length));
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  work.abort();
  return entries;
}
