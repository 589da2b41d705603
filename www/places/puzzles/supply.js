/** Puzzles from the worker. The next of a kind is made while the last is played. */
import { runJob } from '../../engine/jobs.js';
import { wordsFrom } from '../../language.js';
import { endNudge, nudge } from '../../ui/notices.js';

const t = wordsFrom('play');

/** @typedef {{ tier: import('../../engine/core.js').Tier, shape: import('../../engine/core.js').Shape }} PuzzleKind */

/** A wait that ends sooner than this shows nothing at all. */
const QUIET_MS = 250;

/** @type {Map<string, Promise<string>>} Their saves, by kind. */
const ahead = new Map();

/** @param {PuzzleKind} kind */
const keyOf = ({ tier, shape }) => `${shape} ${tier}`;

/** @type {(kind: PuzzleKind, canWait?: boolean) => Promise<string>} */
export function makeAhead(kind, canWait = true) {
  const making = ahead.get(keyOf(kind)) ?? runJob('puzzle', [kind], { canWait });
  ahead.set(keyOf(kind), making);
  // Whoever waits for it hears of the failure, and the next request tries again.
  making.catch(() => ahead.delete(keyOf(kind)));
  return making;
}

/** @type {(kind: PuzzleKind, signal: AbortSignal) => Promise<string>} */
export async function takePuzzle(kind, signal) {
  const save = await whileMaking(makeAhead(kind, false), signal);
  ahead.delete(keyOf(kind));
  return save;
}

/** @type {(making: Promise<string>, signal: AbortSignal) => Promise<string>} Tells the player what they wait for. */
async function whileMaking(making, signal) {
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
