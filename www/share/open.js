/** Opens whatever the player brings: a link, a file or pasted text. */
import { load } from '../download.js';
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { newPosition } from '../engine/solver.js';
import { failure } from '../failure.js';
import { language, wordsFrom } from '../language.js';
import { levelTitle } from '../play/levels.js';
import { looksLikeBackup } from '../store/backup.js';
import { newSavedGame } from '../store/game.js';
import { unfinishedGames } from '../store/games.js';
import { keepReplay } from '../store/history.js';
import { keepPath } from '../store/paths.js';
import { replayRecord } from '../store/provenance.js';
import { noteWatched } from '../store/tab.js';
import { openDialog } from '../ui/dialog.js';
import { button, el } from '../ui/dom.js';
import { field, numberInput, textOf } from '../ui/fields.js';
import { fileButton } from '../ui/files.js';
import { guarded, NOTICE_MS, notify } from '../ui/notices.js';

const t = wordsFrom('share');

/** @typedef {import('../app.js').App} App */

/** The engine's own limit, checked here too so that a huge file is never read into memory. */
const MAX_FILE_MB = 32;

/** It helps to read a name in an old code page. English says nothing: it also serves all whose language we lack. */
const likelyCountry = () => (language() === 'en' ? undefined : new Intl.Locale(language()).maximize().region);

/** @param {App} app */
export function askWhatToOpen(app) {
  const box = el('textarea', { rows: 3, spellcheck: 'false', 'aria-labelledby': 'paste-label' });
  openDialog(
    t('open'),
    el('p', { class: 'quiet' }, t('open.formats')),
    ...fileButton(
      t('open.choose'),
      guarded((file) => openFile(app, file)),
      'primary',
    ),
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

/** @type {(app: App, file: File, signal?: AbortSignal) => Promise<void>} */
export async function openFile(app, file, signal) {
  if (looksLikeBackup(await file.slice(0, 200).text())) {
    return (await load(import('../places/progress/transfer.js'))).restore(app, file);
  }
  if (file.size > MAX_FILE_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_FILE_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const link = await runJob('findLink', [bytes], { signal });
  if (link && !link.startsWith('#position=')) return app.router.go(link);
  const read = await runJob('readFile', [bytes, file.name, 0, likelyCountry()], { signal });
  if (read.games <= 1) return openContent(app, read, signal);
  const choice = numberInput(1);
  const openChosen = guarded(async () => {
    if (!Number.isInteger(choice.valueAsNumber)) throw failure('no-such-game', { games: read.games });
    const chosen = await runJob('readFile', [bytes, file.name, choice.valueAsNumber - 1, likelyCountry()]);
    await openContent(app, chosen);
  });
  const question = el('p', {}, t('open.bundle', { n: read.games }));
  openDialog(t('open'), question, field(t('open.game'), choice), button(t('open.text'), openChosen, 'primary'));
}

/** @type {(app: App, read: import('../../pkg/minesweeper.js').FileContent, signal?: AbortSignal) => Promise<void>} */
async function openContent(app, read, signal) {
  const { tiles, player, startedAt, assisted, knownBoard } = read;
  if (tiles) {
    const position = await newPosition(read);
    signal?.throwIfAborted();
    return app.router.go('#analysis', { position });
  }
  const save = String(read.save);
  if (read.kind === 'board') {
    await playBoard(app, save, 'imported', read.startCell);
    return app.board.on(
      'shown',
      notify(t('open.board', { level: levelTitle(read), bbbv: Number(read.bbbv) })),
      AbortSignal.timeout(NOTICE_MS),
    );
  }
  const known = { player, startedAt, assisted: Boolean(assisted), knownBoard: Boolean(knownBoard) };
  const record = replayRecord(save, { origin: 'imported', ...known });
  noteWatched(record);
  keepReplay(record);
  // This review is handed the path, and a later one can do without it.
  if (read.path) keepPath(record, read.path).catch(() => {});
  return app.router.go(`#review=${record.id}`, { record, path: read.path });
}

/** @type {(app: App, save: string, origin: 'shared' | 'imported', startCell: number | null, signal?: AbortSignal) => Promise<void>} */
export async function playBoard(app, save, origin, startCell, signal) {
  const live = await unfinishedGames();
  signal?.throwIfAborted();
  const game = Game.load(save);
  if (startCell !== null) game.play({ action: 'reveal', cell: startCell }, 0);
  const fresh = newSavedGame(game, { origin }, { flagMode: app.session.flagMode });
  // The same link twice is one game, as long as that is untouched.
  app.play(live.find((other) => other.ownMoves === 0 && other.save === fresh.save) ?? fresh);
}
