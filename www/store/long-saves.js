/**
 * Web Storage is too small for a huge game, and too slow to take it at every move. So the start of a long save is a
 * checkpoint in the database, and Web Storage holds its key and the moves since. This keeps the checkpoints at hand.
 */
import { load } from '../download.js';
import { failure } from '../failure.js';
import { reportTrouble } from '../trouble.js';

/** @typedef {{ id: string, save: string, checkpoint?: string }} Stored */

/** So many characters past its checkpoint, a save gets a new one. An Expert game has about 1,000. */
const MOST_UNKEPT = 30_000;
/** The end of a save is rewritten when it grows. */
const CHANGING_END = 12;
/** Any tab may clear away a checkpoint that nothing names, once it is twice this old. */
export const GRACE_MS = 30_000;

/** @type {Map<string, string | null>} By key. Null is one that the database does not have. */
export const checkpoints = new Map();
/** @type {{ key: string, at: number }} The last that this tab made or tried to. */
let latest = { key: '', at: 0 };
/** @type {Promise<unknown> | null} */
let making = null;

const database = () => load(import('./checkpoints.js'));

/** @param {string | null} text as Web Storage holds it */
export const checkpointIn = (text) => /"checkpoint":"([^"]+)"/.exec(text ?? '')?.[1];

/** What a refused write can wait for. */
export const checkpointInMaking = () => making;

/** @type {(stored: Stored, named: string | undefined) => Stored} `named` is the checkpoint that the device has for it. */
export function shortened(stored, named) {
  const { save } = stored;
  if (save.length <= MOST_UNKEPT) return stored;
  const isRecent = Date.now() < latest.at + GRACE_MS;
  const checkpoint = [isRecent && latest.key, named].find((key) => {
    const start = key && checkpoints.get(key);
    return start && save.slice(0, start.length) === start;
  });
  const rest = checkpoint ? save.slice(checkpoints.get(checkpoint)?.length) : save;
  const hasJustFailed = isRecent && !checkpoints.has(latest.key);
  if (rest.length > MOST_UNKEPT && !hasJustFailed) making ??= make(save);
  return checkpoint ? { ...stored, save: rest, checkpoint } : stored;
}

/** @param {string} save Without a checkpoint it is stored whole, and the player is told if that fails too. */
async function make(save) {
  const [key, start] = [`${save.length}-${save.slice(-CHANGING_END)}`, save.slice(0, -CHANGING_END)];
  const at = Date.now();
  await database()
    .then(({ keepCheckpoint }) => keepCheckpoint(key, start))
    .catch(() => {});
  [latest, making] = [{ key, at }, null];
}

/** @param {unknown} stored Its error says `isOnItsWay` until its checkpoint has been looked for. */
export function whole(stored) {
  const { checkpoint, save } = Object(stored);
  if (!checkpoint) return stored;
  const start = checkpoints.get(checkpoint);
  if (!start) throw Object.assign(failure('damaged-game'), start === undefined && { isOnItsWay: true });
  return { ...Object(stored), save: start + save };
}

/** @param {(string | null)[]} texts Fetches the checkpoints that they name. */
export async function fetchCheckpoints(texts) {
  const keys = texts.flatMap((text) => checkpointIn(text) ?? []).filter((key) => !checkpoints.has(key));
  try {
    if (keys.length > 0) await (await database()).readCheckpoints(keys);
  } catch (error) {
    reportTrouble('history', { error });
  }
}
