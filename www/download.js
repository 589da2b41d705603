/** Fetching the scripts that the first screen does without. */
import { failure } from './failure.js';
import { endTrouble, explainWait, unlessSlow } from './trouble.js';
import { fetchNewWords } from './words/words.js';

/** Each browser words a failed import() its own way, and none gives it a code. */
const FAILED_IMPORT = /imported module|importing a module/i;

/** Scripts that have their words, and so need not wait for those of a later script. */
const ready = new WeakSet();

/** @type {<Script extends object | undefined>(importing: Promise<Script>) => Promise<Script>} */
async function withWords(importing) {
  const script = await importing;
  if (!script || ready.has(script)) return script;
  await fetchNewWords();
  ready.add(script);
  return script;
}

/**
 * Waits for an `import()`, and for the words that its scripts name. If that is slow or fails, the player learns why.
 * @template {object | undefined} Script
 * @param {Promise<Script>} importing
 */
export async function load(importing) {
  try {
    const script = await explainWait(withWords(importing), 'download', 'slow-download');
    if (navigator.onLine) endTrouble('network');
    return script;
  } catch (error) {
    const { message } = Object(error);
    if (!FAILED_IMPORT.test(message)) throw error;
    throw (await whyNotFetched(/https?:\S+/.exec(message)?.[0])) ?? failure('not-loaded');
  }
}

/**
 * Asks the host for a script again, since a failed import does not say what the host answered. By default it asks for
 * the running one, whose address changes whenever any other's does. Returns null if the answer explains nothing.
 */
export async function whyNotFetched(address = import.meta.url) {
  if (!/^http/.test(address)) return null;
  const answer = await unlessSlow(fetch(address, { method: 'HEAD', cache: 'no-store' })).catch(() => undefined);
  if (answer?.status === 404) return failure('outdated');
  return answer && !answer.ok ? failure('host-failed', { status: answer.status }) : null;
}
