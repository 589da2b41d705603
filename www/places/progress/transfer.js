/** Moving the history out and in: backup, restore and CSV. */

import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { commaList, paragraph } from '../../format.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { chooseLevel } from '../../play/next-game.js';
import { MAX_BACKUP_MB, readBackup, writeBackup } from '../../store/backup.js';
import { ifReachable } from '../../store/database.js';
import { storedDrawing } from '../../store/drawing.js';
import { entriesOf } from '../../store/entries.js';
import { isUnfinished, isWorthKeeping } from '../../store/game.js';
import { withWaiting } from '../../store/games.js';
import { allGames, mergeGames, undelete } from '../../store/history.js';
import { findNotes, flushNotes, keepNote } from '../../store/notes.js';
import { addPaths, allPaths } from '../../store/paths.js';
import { changeSettings, SETTINGS_FORM, settings } from '../../store/settings.js';
import { download } from '../../ui/files.js';
import { warnOfLeavingDuring } from '../../ui/leaving.js';
import { guarded, notify } from '../../ui/notices.js';
import { showWork } from '../../ui/work-notice.js';
import { el } from '../../widgets/dom.js';
import { writeCsv } from './csv.js';
import { kindOfDevice, settingsToRestore } from './device-settings.js';

const t = wordsFrom('progress');

const CSV_BATCH = 1000;
/** Of a backup's damaged games, so many are named. */
const NAMED = 10;

/** Takes away the notice of the last restore. */
export let withdrawReport = () => {};

/** @param {number} damaged */
const mentionDamage = (damaged) => damaged > 0 && notify(t('history.left-out', { n: damaged }), { lasting: true });

/** @param {import('../../app.js').App} app */
export async function backUp({ session }) {
  const stored = await ifReachable(allGames());
  const games = withWaiting(stored?.games ?? []);
  const deleted = new Set(games.filter(({ status }) => status === 'deleted').map(({ id }) => id));
  const paths = (await ifReachable(allPaths()))?.filter(({ id }) => !deleted.has(id)) ?? [];
  const head = { settings: SETTINGS_FORM.write({ values: settings }), device: kindOfDevice(), current: session.id };
  const texts = writeBackup({ ...head, games, notes: await findNotes(), paths });
  for (const [at, text] of texts.entries()) {
    download(`minesweeper-backup-${today()}${at > 0 ? `-${at + 1}` : ''}.json`, text, 'application/json');
  }
  if (texts.length > 1) notify(t('history.backed-up-in-parts', { n: texts.length }), { lasting: true });
  if (stored) mentionDamage(stored.damaged);
  else notify(t('history.backed-up-waiting'), { lasting: true });
  keepStorage();
}

export async function exportCsv() {
  const { games, damaged } = await allGames();
  const entries = entriesOf(games).sort((a, b) => a.endStamp - b.endStamp);
  if (entries.length === 0) notify(t('history.nothing-to-export'));
  else download(`minesweeper-history-${today()}.csv`, writeCsv(entries, await figuresOf(entries)), 'text/csv');
  mentionDamage(damaged);
}

/** @param {{ save: string }[]} games The worker takes them in batches, between which it can do other jobs. */
async function figuresOf(games) {
  const done = games.length > CSV_BATCH && showWork(t('history.measuring'));
  const all = [];
  try {
    for (let at = 0; at < games.length; at += CSV_BATCH) {
      all.push(...(await runJob('figuresOfEach', [games.slice(at, at + CSV_BATCH).map(({ save }) => save)])));
    }
    return all;
  } finally {
    if (done) done();
  }
}

/** @type {(app: import('../../app.js').App, file: Blob) => Promise<void>} */
export const restore = (app, file) => warnOfLeavingDuring(takeBackup(app, file));

/** @type {typeof restore} */
async function takeBackup(app, file) {
  if (file.size > MAX_BACKUP_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_BACKUP_MB });
  const meter = el('progress', { value: 0, 'aria-label': t('history.restoring') });
  withdrawReport();
  const done = showWork(t('history.restoring'), ' ', meter);
  try {
    const text = await file.text();
    const { result: backup, ...rows } = await mergeGames((merge) =>
      readBackup(text, (games, share) => {
        // The finished games come first, and are nearly all of the work.
        meter.setAttribute('value', String(Math.max(share, Number(meter.getAttribute('value')))));
        return merge(games);
      }),
    );
    await addPaths(backup.paths);
    // A position that was drawn here stays.
    const hasDrawing = Boolean(await storedDrawing());
    for (const note of backup.notes) if (note.id !== 'analysis' || !hasDrawing) keepNote(note);
    await flushNotes();
    const restored = settingsToRestore(backup.settings, backup.device);
    if (restored.taken.level) chooseLevel(restored.taken.level);
    changeSettings(restored.taken);
    app.applyRules();
    done();
    const notices = [offerDeleted(backup, rows), report(app, backup, rows, restored)];
    withdrawReport = () => notices.map((withdraw) => withdraw?.());
    keepStorage();
  } finally {
    done();
  }
}

/**
 * @typedef {import('../../store/backup.js').ReadBackup} Backup
 * @typedef {Record<'before' | 'after', Map<string, import('../../store/game.js').SavedGame>>} Rows
 */

/** @type {(app: import('../../app.js').App, backup: Backup, rows: Rows, restoredSettings: ReturnType<typeof settingsToRestore>) => () => void} */
function report(app, { current, games, notes, damagedGames, damaged }, { before, after }, restoredSettings) {
  /** @param {Rows['before']} rows */
  const ended = (rows) => [...rows.values()].filter(({ status }) => status === 'ended').length;
  const added =
    ended(after) -
    [...before.values()].filter(({ id, status }) => status === 'ended' && after.get(id)?.status === 'ended').length;
  const known =
    games.filter(({ id, status }) => status === 'ended' && after.get(id)?.status === 'ended').length - added;
  const unfinished = [...after.values()].filter((game) => isUnfinished(game) && isWorthKeeping(game));
  const sets = notes.filter((note) => 'items' in note && !note.isDeleted).length;
  const numbers = commaList(
    ...damagedGames.slice(0, NAMED).map((at) => String(at + 1)),
    damagedGames.length > NAMED && '…',
  );
  const sentences = [
    t('history.restored'),
    added > 0 && t('history.restored-games', { n: added }),
    known > 0 && t('history.restored-known', { n: known }),
    unfinished.length > 0 && t('history.restored-unfinished', { n: unfinished.length }),
    sets > 0 && t('history.restored-sets', { n: sets }),
    Object.keys(restoredSettings.taken).length > 0 && t('history.restored-settings'),
    damagedGames.length > 0 && t('history.damaged-games', { n: damagedGames.length, numbers }),
    ...Object.entries({ ...damaged, settings: restoredSettings.damaged }).map(
      ([part, n]) => n > 0 && t(`history.damaged-${part}`, { n }),
    ),
  ];
  const waiting = unfinished.find(({ id }) => id === current && id !== app.session.id);
  /** @type {[string, () => void] | undefined} */
  const action = waiting && [t('history.resume'), () => app.resume(waiting)];
  return notify(paragraph(...sentences), { action, lasting: true });
}

/** @type {(backup: Backup, rows: Rows) => (() => void) | undefined} A game that was deleted on one side is so on both. */
function offerDeleted({ games }, { before, after }) {
  const kept = new Set([...games, ...before.values()].filter(({ status }) => status !== 'deleted').map(({ id }) => id));
  const deleted = [...after.values()].filter(
    (game) => game.status === 'deleted' && kept.has(game.id) && isWorthKeeping(game),
  );
  if (deleted.length === 0) return undefined;
  const bringBack = guarded(() => undelete(deleted));
  return notify(t('history.stay-deleted', { n: deleted.length }), {
    action: [t('history.bring-back'), bringBack],
    lasting: true,
  });
}

/** Firefox prompts for this, so only a player who cares about backups is asked. A refusal changes nothing. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
