/** The backup file: settings, games, notes and paths, as JSON. Each value in it is restored or left out by itself. */
import * as v from 'valibot';
import { load } from '../download.js';
import { failure } from '../failure.js';
import { wordsFrom } from '../language.js';
import { ifSound } from './form.js';
import { GAME_FORM, isUnfinished, verify } from './game.js';
import { NOTE_FORM } from './note-forms.js';
import { PATH_FORM } from './path-form.js';
import { between } from './schemas.js';
import { sift, siftGames } from './sift.js';

// For the words of its errors.
wordsFrom('jobs');

/**
 * @typedef {import('./game.js').SavedGame} SavedGame
 * @typedef {import('./note-forms.js').Note} Note
 *
 * @typedef {object} Contents
 * @property {unknown} settings in their stored form
 * @property {unknown} [device] the kind of device that they were chosen on
 * @property {unknown} [current] the id of the game on the board
 * @property {SavedGame[]} games of every status
 * @property {Note[]} notes
 * @property {import('./path-form.js').StoredPath[]} paths
 *
 * @typedef {'unfinished' | 'deleted' | 'ledger' | 'drawing' | 'learning' | 'sets' | 'bookmarks' | 'paths'} Part
 * @typedef {Contents & { damagedGames: number[], damaged: Partial<Record<Part, number>> }} ReadBackup `damagedGames`
 * holds places in the file's list of finished games, counted from 0.
 */

export const FORMAT = 'minesweeper-backup';
const VERSION = 4;
/** Room for well over 100,000 Expert games. */
export const MAX_BACKUP_MB = 256;

const LIST = v.optional(v.array(v.unknown()), []);
const FILE = v.looseObject({
  format: v.literal(FORMAT),
  version: between(1, VERSION),
  games: v.array(v.unknown()),
  ...{ unfinished: LIST, deleted: LIST, notes: LIST, paths: LIST },
});

/** @typedef {v.InferOutput<typeof FILE>} BackupFile */

/** @param {string} start the first few hundred characters of a file */
export const looksLikeBackup = (start) => /^\s*\{\s*"/.test(start);

/** @param {SavedGame} game What a replay of it gives is left out. */
const flatten = ({ provenance, measures, moves, ...rest }) => ({ ...rest, ...provenance, version: GAME_FORM.version });

/** @param {unknown} flat */
const readGame = (flat) => verify(GAME_FORM.read({ ...Object(flat), provenance: flat }));

/** @param {SavedGame} game */
const listOf = (game) => (isUnfinished(game) ? 'unfinished' : game.status === 'ended' ? 'games' : 'deleted');

/**
 * The text of the backup. One that would be too large to restore is split into several, each a backup in its own right.
 * @param {Contents} contents
 */
export function writeBackup({ games, notes, paths, ...head }, mostBytes = MAX_BACKUP_MB * 2 ** 20) {
  /** @returns {Record<string, unknown[]>} */
  const noLists = () => ({ games: [], unfinished: [], deleted: [], notes: [], paths: [] });
  /** @param {Record<string, unknown[]>} lists */
  const textOf = (lists) => JSON.stringify({ format: FORMAT, version: VERSION, ...head, ...lists });
  const encoder = new TextEncoder();
  const roomInFile = mostBytes - encoder.encode(textOf(noLists())).length;
  const files = [noLists()];
  let room = roomInFile;
  /** @type {(list: string, value: unknown) => void} */
  function add(list, value) {
    const bytes = encoder.encode(`${JSON.stringify(value)},`).length;
    if (bytes > room) {
      files.push(noLists());
      room = roomInFile;
    }
    files[files.length - 1][list].push(value);
    room -= bytes;
  }
  for (const note of notes) add('notes', NOTE_FORM.write(note));
  for (const game of games) add(listOf(game), flatten(game));
  for (const path of paths) add('paths', PATH_FORM.write(path));
  return files.map(textOf);
}

/** @type {(text: string, take?: import('./sift.js').Take) => Promise<ReadBackup>} `take` gets each game as it is read. */
export async function readBackup(text, take = async () => {}) {
  // Trimming also drops a byte order mark.
  const parsed = ifSound(() => JSON.parse(text.trim()));
  if (parsed?.format === FORMAT && parsed.version > VERSION) throw failure('newer-backup');
  const file = ifSound(() => v.parse(FILE, parsed));
  if (!file) throw failure('damaged-backup');
  const read = file.version < VERSION ? (await load(import('./released/backup.js'))).readLists : readLists;
  const [lists, paths] = [await read(file, take), await sift(file.paths, PATH_FORM.read)];
  const damaged = { ...lists.damaged, paths: paths.damaged.length };
  return { ...lists, settings: file.settings, device: file.device, paths: paths.sound, damaged };
}

/** @typedef {(file: BackupFile, take: import('./sift.js').Take) => Promise<Omit<ReadBackup, 'settings' | 'paths'>>} ListReader */

/** @type {ListReader} */
async function readLists(file, take) {
  const ended = await siftGames(file.games, readGame, take);
  const unfinished = await siftGames(file.unfinished, readGame, take);
  const deleted = await siftGames(file.deleted, readGame, take);
  const notes = await sift(file.notes, NOTE_FORM.read);
  const lost = notes.damaged.map((at) => Object(file.notes[at]).id);
  const [learning, drawing, sets] = [/^learning$/, /^analysis$/, /^(set|draft):/].map(
    (kind) => lost.filter((id) => kind.test(id)).length,
  );
  return {
    current: file.current,
    games: [...ended.sound, ...unfinished.sound, ...deleted.sound],
    notes: notes.sound,
    damagedGames: ended.damaged,
    damaged: {
      unfinished: unfinished.damaged.length,
      deleted: deleted.damaged.length,
      ...{ learning, drawing, sets, bookmarks: lost.length - learning - drawing - sets },
    },
  };
}
