/** The backup file: history, settings and the game in play, as JSON. */
import { failure } from '../failure.js';
import { readSnapshot } from './current.js';
import { factsOf, isFacts, makeEntry } from './entries.js';
import { readSettings } from './settings.js';

const FORMAT = 'minesweeper-backup';
const VERSION = 1;
/** Room for well over 100,000 Expert games. */
export const MAX_BACKUP_MB = 256;
/** The page gets a turn this often while records are replayed. */
const SLICE_MS = 30;

/** @param {string} start the first few hundred characters of a file */
export const looksLikeBackup = (start) => /^\s*\{\s*"/.test(start);

/**
 * Replays every record. A damaged one gives null.
 * @param {unknown[]} games
 */
async function replayAll(games) {
  const entries = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const facts of games) {
    try {
      entries.push(isFacts(facts) ? makeEntry(facts) : null);
    } catch {
      entries.push(null);
    }
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return entries;
}

/**
 * Leaves out games whose record is damaged, since one of them would have the whole backup refused.
 * @param {{ games: import('./entries.js').Facts[], settings: unknown, current: import('./current.js').Snapshot }} parts
 */
export async function writeBackup({ games, settings, current }) {
  const sound = (await replayAll(games)).flatMap((entry) => (entry ? factsOf(entry) : []));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, settings, current, games: sound });
  return { text, damaged: games.length - sound.length };
}

/**
 * Checks all of a backup before any of it is used.
 * @param {string} text
 */
export async function readBackup(text) {
  const backup = parse(text);
  if (backup?.format !== FORMAT) throw failure('damaged-backup');
  if (Number.isInteger(backup.version) && backup.version > VERSION) throw failure('newer-backup');
  if (backup.version !== VERSION || !Array.isArray(backup.games)) throw failure('damaged-backup');
  const [settings, current] = [readSettings(backup.settings), readSnapshot(backup.current)];
  const entries = await replayAll(backup.games);
  if (entries.includes(null)) throw failure('damaged-backup-game', { n: entries.indexOf(null) + 1 });
  return { settings, current, entries: entries.filter((entry) => entry !== null) };
}

/** @param {string} text */
function parse(text) {
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    throw failure('damaged-backup');
  }
}
