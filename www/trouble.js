/** What is wrong or slow just now, by topic. Whoever sees a cause go ends its topic, and the notice goes with it. */
import { Emitter } from './emitter.js';
import { failure } from './failure.js';

/**
 * @typedef {'network' | 'download' | 'shape' | 'language' | 'storage' | 'settings' | 'history' | 'upgrade' | 'paths' | 'solver' | 'request'
 *   | 'unreadable-game' | 'unreadable-settings'} Topic
 * @typedef {object} Trouble
 * @property {unknown} error
 * @property {import('./words/parts.js').Key} [lead] the key of a sentence to put before the error's own
 * @property {[label: import('./words/parts.js').Key, run: () => unknown]} [wayOn] its label is a key too
 */

/** A wait is explained after this long. */
export const PATIENCE_MS = 2000;

/** @type {Map<Topic, Trouble>} */
export const troubles = new Map();
/** @type {Emitter<{ change: [topic: Topic] }>} */
export const troubleEvents = new Emitter();

/**
 * The same cause is told once, so that a dismissed notice stays away.
 * @param {Topic} topic
 * @param {Trouble} trouble
 */
export function reportTrouble(topic, trouble) {
  const earlier = troubles.get(topic);
  if (earlier && Object(earlier.error).code === Object(trouble.error).code) return;
  troubles.set(topic, trouble);
  troubleEvents.emit('change', topic);
}

/** @param {Topic} topic */
export function endTrouble(topic) {
  if (troubles.delete(topic)) troubleEvents.emit('change', topic);
}

/** @type {Map<Topic, number>} */
const overdue = new Map();

/**
 * Waits for `work`, and says why for as long as that takes too long.
 * @template Result
 * @param {Promise<Result>} work
 * @param {Topic} topic
 * @param {Parameters<typeof failure>} reason
 */
export async function explainWait(work, topic, ...reason) {
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    overdue.set(topic, (overdue.get(topic) ?? 0) + 1);
    reportTrouble(topic, { error: failure(...reason) });
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isOverdue) overdue.set(topic, Number(overdue.get(topic)) - 1);
    if (isOverdue && overdue.get(topic) === 0) endTrouble(topic);
  }
}

/**
 * The result of `work`, or undefined if the page has to go on without it.
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result | undefined>}
 */
export const unlessSlow = (work, ms = PATIENCE_MS / 2) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, ms))]);
