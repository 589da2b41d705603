/** The backup file: history, settings, unfinished games, the ledger, the analysis board and what was learnt, as JSON. */
import { maxMines } from '../engine/core.js';
import { failure } from '../failure.js';
import { DRAWING_FORM } from './drawing.js';
import { addOwner, flatten, recordOf } from './entries.js';
import { ifSound, StoredForm } from './form.js';
import { LEARNING_FORM } from './learning.js';
import { LEDGER_FORM } from './ledger.js';
import { PATH_FORM } from './path-form.js';
import { addDayAndTier } from './provenance.js';
import { replayAll } from './replaying.js';
import { readSavedGame, verify } from './saved-game.js';
import { readSettings } from './settings.js';
import { hasShape, orAbsent } from './shapes.js';

/**
 * Each part but `games` has a version of its own. `current` is the game on the board.
 * @typedef {{
 *   settings: unknown, current: unknown, unfinished: unknown[], ledger: unknown, analysis: unknown, games: unknown[],
 *   learning?: unknown, paths?: unknown[],
 * }} Backup
 */

const FORMAT = 'minesweeper-backup';
/** Room for well over 100,000 Expert games. */
export const MAX_BACKUP_MB = 256;

/** @param {{ games: { id: string }[] }} old */
const addUnfinished = (old) => ({
  ...old,
  unfinished: [],
  ledger: null,
  analysis: null,
  games: old.games.map(addOwner),
});

/** @param {{ games: object[] }} old */
const addDaysAndTiers = (old) => ({ ...old, games: old.games.map(addDayAndTier) });

/** @type {StoredForm<Backup>} */
const FORM = new StoredForm(
  'backup',
  hasShape({ unfinished: Array.isArray, games: Array.isArray, paths: orAbsent(Array.isArray) }),
  [addUnfinished, addDaysAndTiers],
);

/** @param {string} start the first few hundred characters of a file */
export const looksLikeBackup = (start) => /^\s*\{\s*"/.test(start);

/**
 * Leaves out games whose record is damaged, since one of them would have the whole backup refused.
 * @param {Backup} parts
 */
export async function writeBackup({
  settings,
  current,
  unfinished = [],
  ledger = null,
  analysis = null,
  learning = null,
  paths = [],
  games,
}) {
  const sound = (await replayAll(games)).flatMap((entry) => (entry ? flatten(recordOf(entry)) : []));
  const backup = FORM.write({ settings, current, unfinished, ledger, analysis, learning, games: sound, paths });
  const text = JSON.stringify({ format: FORMAT, version: FORM.version, ...Object(backup) });
  return { text, damaged: games.length - sound.length };
}

/**
 * Checks all of a backup before any of it is used. The history and the settings are all or nothing; any other part
 * that is damaged is left out, and named in `leftOut`.
 * @param {string} text
 * @param {import('./replaying.js').ReplayOptions} [options]
 */
export async function readBackup(text, options) {
  // Trimming also drops a byte order mark.
  const parsed = ifSound(() => JSON.parse(text.trim()));
  if (parsed?.format !== FORMAT) throw failure('damaged-backup');
  const backup = FORM.read(parsed);
  const { level, ...others } = readSettings(backup.settings);
  const entries = await replayAll(backup.games, options);
  if (entries.includes(null)) throw failure('damaged-backup-game', { n: entries.indexOf(null) + 1 });

  const saved = [backup.current, ...backup.unfinished].map((game) => ifSound(() => verify(readSavedGame(game))));
  const isPlayable = level && ifSound(() => level.mines <= maxMines(level.width, level.height, 'random'));
  const [ledger, drawing] = [LEDGER_FORM.tryRead(backup.ledger), DRAWING_FORM.tryRead(backup.analysis)];
  const learning = LEARNING_FORM.tryRead(backup.learning);
  const paths = (backup.paths ?? []).map(PATH_FORM.tryRead);
  return {
    entries: entries.filter((entry) => entry !== null),
    /** @type {Partial<import('./settings.js').Settings>} */
    settings: isPlayable ? { ...others, level } : others,
    current: saved[0],
    saved: saved.filter((game) => game !== null),
    ledger: ledger?.lines ?? [],
    drawing: drawing?.position,
    learning,
    paths: paths.filter((path) => path !== null),
    leftOut: {
      games: saved.filter((game) => game === null).length,
      level: Number(Boolean(level && !isPlayable)),
      drawing: Number(Boolean(backup.analysis && !drawing)),
      learning: Number(Boolean(backup.learning && !learning)),
      paths: paths.filter((path) => path === null).length,
    },
  };
}
