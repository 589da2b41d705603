/** Opens whatever the player brings: a link, a file or pasted text. */
import { load } from '../download.js';
import { Game } from '../engine/core.js';
import { decodePath } from '../engine/path-text.js';
import { wordsFrom } from '../language.js';
import { levelTitle } from '../play/rule-notes.js';
import { looksLikeBackup } from '../store/backup.js';
import { ifReachable } from '../store/database.js';
import { newSavedGame } from '../store/game.js';
import { unfinishedGames } from '../store/games.js';
import { addPaths, pathOf } from '../store/paths.js';
import { hasNewName, keepReplay, ownNames } from '../store/replays.js';
import { noteWatched } from '../store/watched.js';
import { openDialog } from '../ui/dialog.js';
import { fileButton } from '../ui/files.js';
import { guarded, notify } from '../ui/notices.js';
import { actions, button, el, link } from '../widgets/dom.js';
import { isPicture, isZip } from './many/listing.js';
import { readOneFile } from './one-file.js';
import { textOf } from './reading.js';
import { isReplay, replayOfFile } from './replay-in.js';
import { askWhose } from './whose.js';

const t = wordsFrom('share');

/**
 * @typedef {import('../app.js').App} App
 * @typedef {import('../places/analysis/keeping.js').View} View
 */

/** @type {(() => unknown) | undefined} */
let showLastReport;
/** @type {import('./many/listing.js').Brought[] | null} While many files are being opened, whatever else is brought joins them. */
let waiting = null;

/** @param {App} app */
export function askWhatToOpen(app) {
  const box = el('textarea', { rows: 3, spellcheck: 'false', 'aria-labelledby': 'paste-label' });
  const openChosen = guarded((/** @type {File[]} */ files) => {
    // So that a report does not lie over this dialog.
    if (!onlyFileOf(files)) dialog.close();
    return openFiles(app, files);
  });
  const dialog = openDialog(
    t('open'),
    el('p', { class: 'quiet' }, t('open.formats')),
    actions(...fileButton(t('open.choose'), openChosen, { folderLabel: t('open.folder'), style: 'primary' })),
    showLastReport && el('p', {}, link(t('open.last-report'), showLastReport)),
    el('h3', { id: 'paste-label' }, t('open.paste')),
    box,
    button(
      t('open.text'),
      guarded(() => openText(app, textOf(box))),
    ),
  );
}

/** @type {(app: App, text: string) => Promise<void>} */
export const openText = (app, text) => openFile(app, new File([text], ''));

/** @param {import('./many/listing.js').Brought[]} brought */
const onlyFileOf = ([first, second]) => (!second && first instanceof File && !isZip(first) ? first : null);

/** @type {(app: App, brought: import('./many/listing.js').Brought[]) => Promise<void>} */
export function openFiles(app, brought) {
  const file = onlyFileOf(brought);
  return file && !waiting ? openFile(app, file) : openMany(app, brought);
}

/** @type {typeof openFiles} */
async function openMany(app, brought) {
  if (waiting) return void waiting.push(...brought);
  waiting = [...brought];
  try {
    const { takeIn } = await load(import('./many/dialog.js'));
    showLastReport = await takeIn(app, waiting, (file) => openFile(app, file));
  } finally {
    waiting = null;
  }
}

/** @type {(app: App, file: File, signal?: AbortSignal, view?: View) => Promise<void>} A position opens on `view`. */
export async function openFile(app, file, signal, view) {
  if (isPicture(file)) return (await load(import('../places/screenshot/open.js'))).openPicture(app, file);
  if (looksLikeBackup(await file.slice(0, 200).text())) {
    return (await load(import('../places/progress/transfer.js'))).restore(app, file);
  }
  const read = await readOneFile(file, signal);
  if ('link' in read) return app.router.go(read.link);
  if ('bundle' in read) return openMany(app, [file]);
  const { content } = read;
  if (isReplay(content)) return openReplay(app, replayOfFile(content, await ownNames()), read.points);
  // Whoever sends a link is asking, and whoever brings a text or a file wants the answer.
  if (content.tiles)
    return showPosition(app, content, view ?? (content.format === 'link' ? 'question' : 'answer'), signal);
  await playBoard(app, String(content.save), 'imported', content.startCell);
  const level = levelTitle({ ...content, mines: Number(content.mines) });
  const words =
    content.kind === 'board' ? t('open.board', { level, bbbv: Number(content.bbbv) }) : t('open.saved', { level });
  notify(words);
}

/** @type {(app: App, content: import('../../pkg/minesweeper.js').FileContent, view: View, signal?: AbortSignal) => Promise<void>} */
async function showPosition(app, content, view, signal) {
  const { sketchOf } = await load(import('../places/common/drawing/sketch.js'));
  signal?.throwIfAborted();
  return app.router.go('#analysis', { sketch: sketchOf(content), view });
}

/** @type {(app: App, replay: import('../store/game.js').SavedGame, points: string) => Promise<void>} */
async function openReplay(app, replay, points) {
  const { game: record, isNew } = await keepReplay(replay);
  noteWatched(record);
  // This review is handed the path, and a later one can do without it.
  addPaths([pathOf(record, points)]).catch(() => {});
  const address = `#review=${record.id}`;
  await app.router.go(address, { record, path: decodePath(points) });
  const isAsking = isNew && (await ifReachable(hasNewName([record])));
  if (isAsking && location.hash === address) askWhose(record);
}

/** @type {(app: App, save: string, origin: 'shared' | 'imported', startCell: number | null, signal?: AbortSignal) => Promise<void>} */
export async function playBoard(app, save, origin, startCell, signal) {
  const live = await unfinishedGames();
  signal?.throwIfAborted();
  const game = Game.load(save);
  if (startCell !== null) game.play({ action: 'reveal', cell: startCell }, 0);
  // A saved game goes on from the time on its clock.
  const fresh = newSavedGame(game, { origin }, { flagMode: app.session.flagMode, clockMs: game.summary().timeMs });
  // The same link twice is one game, as long as that is untouched.
  app.play(live.find((other) => other.ownMoves === 0 && other.save === fresh.save) ?? fresh);
}
