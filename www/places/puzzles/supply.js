/** Puzzles from the worker. The next of a tier is made while the last is played. */
import { runJob } from '../../engine/jobs.js';
import { wordsFrom } from '../../language.js';
import { endNudge, nudge } from '../../ui/notices.js';

const t = wordsFrom('play');

/** @typedef {import('../../engine/core.js').Tier} Tier */

/** A wait that ends sooner than this shows nothing at all. */
const QUIET_MS = 250;

/** @type {Map<Tier, Promise<string>>} Their saves. */
const ahead = new Map();

/** @type {(tier: Tier, canWait?: boolean) => Promise<string>} */
export function makeAhead(tier, canWait = true) {
  const making = ahead.get(tier) ?? runJob('puzzle', [{ tier }], { canWait });
  ahead.set(tier, making);
  // Whoever waits for it hears of the failure, and the next request tries again.
  making.catch(() => ahead.delete(tier));
  return making;
}

/** @type {(tier: Tier, signal: AbortSignal) => Promise<string>} */
export async function takePuzzle(tier, signal) {
  const save = await whileMaking(makeAhead(tier, false), signal);
  ahead.delete(tier);
  return save;
}

/** @type {(making: Promise<string>, signal: AbortSignal) => Promise<string>} Tells the player what they wait for. */
export async function whileMaking(making, signal) {
  let isTold = false;
  const timer = setTimeout(() => {
    isTold = !signal.aborted;
    if (isTold) nudge(t('puzzle.making'), 10_000);
  }, QUIET_MS);
  try {
    const save = await making;
    signal.throwIfAborted();
    return save;
  } finally {
    clearTimeout(timer);
    if (isTold) endNudge();
  }
}
