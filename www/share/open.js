/** Opens whatever the player brings: a link, a file or pasted text. */
import { Game } from '../engine/core.js';
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { fileReplay } from '../history/filing.js';
import { t } from '../language.js';
import { looksLikeBackup } from '../store/backup.js';
import { closeDialogs, openDialog } from '../ui/dialog.js';
import { button, el } from '../ui/dom.js';
import { field, numberInput } from '../ui/fields.js';
import { fileButton } from '../ui/files.js';
import { guarded, notify } from '../ui/notices.js';
import { playDaily } from './daily.js';
import { readLink } from './links.js';

/** @typedef {import('../app.js').App} App */

/** The engine's own limit, checked here too so that a huge file is never read into memory. */
const MAX_FILE_MB = 32;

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
      guarded(() => (box.value.trim() ? openText(app, box.value) : box.focus())),
    ),
  );
}

/** @type {(app: App, address: string) => Promise<void>} */
export async function openAddress(app, address) {
  if (!readLink(address) && !/[?&]m=/.test(address)) throw failure('damaged-link');
  await openText(app, address);
}

/** @type {(app: App, text: string) => Promise<void>} */
export async function openText(app, text) {
  const link = readLink(text);
  if (!link) return openFile(app, new File([text], ''));
  closeDialogs();
  if (link.kind === 'daily') return playDaily(app, link.day);
  if (link.kind === 'board') return playBoard(app, link.save, 'shared', null);
  return showReplay(app, { save: link.save }, 'shared');
}

/** @type {(app: App, file: File) => Promise<void>} */
export async function openFile(app, file) {
  if (looksLikeBackup(await file.slice(0, 200).text())) {
    closeDialogs();
    return (await import('../history/transfer.js')).restore(app, file);
  }
  if (file.size > MAX_FILE_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_FILE_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read = await runJob('readFile', [bytes, file.name]);
  closeDialogs();
  if (read.games <= 1) return openContent(app, read);
  const choice = numberInput(1);
  const openChosen = guarded(async () => {
    if (!Number.isInteger(choice.valueAsNumber)) throw failure('no-such-game', { games: read.games });
    const chosen = await runJob('readFile', [bytes, file.name, choice.valueAsNumber - 1]);
    closeDialogs();
    await openContent(app, chosen);
  });
  const question = el('p', {}, t('open.bundle', { n: read.games }));
  openDialog(t('open'), question, field(t('open.game'), choice), button(t('open.text'), openChosen, 'primary'));
}

/** @type {(app: App, read: import('../../pkg/minesweeper.js').FileContent) => Promise<void>} */
async function openContent(app, read) {
  if (read.position) return (await import('../coach/analysis.js')).openAnalysis(app, read.position);
  const save = String(read.save);
  if (read.kind === 'board') return playBoard(app, save, 'imported', read.startCell);
  return showReplay(app, { save, player: read.player, path: read.path }, 'imported');
}

/** @type {(app: App, save: string, origin: 'shared' | 'imported', startCell: number | null) => Promise<void>} */
async function playBoard(app, save, origin, startCell) {
  if (!(await app.mayReplaceGame())) return;
  const game = Game.load(save);
  if (startCell !== null) game.play({ action: 'reveal', cell: startCell }, 0);
  app.session.adopt(game, { origin, givenMoves: game.state().moves });
}

/** @type {(app: App, replay: import('../coach/review.js').Replay, origin: 'shared' | 'imported') => Promise<void>} */
async function showReplay(app, replay, origin) {
  (await import('../coach/review.js')).openReview(app, replay);
  await fileReplay(replay.save, origin, replay.player ?? null).catch(() => notify(t('storage.history-refused')));
}
