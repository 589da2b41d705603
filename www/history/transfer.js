/** Moving the history out and in: backup, restore and CSV. */
import { failure } from '../failure.js';
import { t } from '../language.js';
import { MAX_BACKUP_MB, readBackup, writeBackup } from '../store/backup.js';
import { writeCsv } from '../store/csv.js';
import { today } from '../store/days.js';
import { allGames, mergeGames } from '../store/history.js';
import { changeSettings, storedSettings } from '../store/settings.js';
import { download } from '../ui/files.js';
import { notify } from '../ui/notices.js';

/** @param {number} damaged */
const mentionDamage = (damaged) => damaged > 0 && notify(t('history.left-out', { n: damaged }), { lasting: true });

/** @param {import('../app.js').App} app */
export async function backUp({ session }) {
  const { entries, damaged } = await allGames();
  const backup = await writeBackup({ games: entries, settings: storedSettings(), current: session.snapshot() });
  download(`minesweeper-backup-${today()}.json`, backup.text, 'application/json');
  mentionDamage(damaged + backup.damaged);
  keepStorage();
}

export async function exportCsv() {
  const { entries, damaged } = await allGames();
  if (entries.length === 0) notify(t('history.empty'));
  else download(`minesweeper-history-${today()}.csv`, writeCsv(entries), 'text/csv');
  mentionDamage(damaged);
}

/**
 * @param {import('../app.js').App} app
 * @param {Blob} file
 */
export async function restore({ session }, file) {
  if (file.size > MAX_BACKUP_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_BACKUP_MB });
  const done = notify(t('history.restoring'), { lasting: true });
  try {
    const { entries, settings, current } = await readBackup(await file.text());
    const added = await mergeGames(entries);
    changeSettings(settings);
    const isWaiting = current.inProgress && current.save !== session.snapshot().save;
    /** @type {[string, () => void] | undefined} */
    const action = isWaiting ? [t('history.resume'), () => session.restore(current)] : undefined;
    notify(t('history.restored', { n: added, known: entries.length - added }), { action, lasting: true });
    keepStorage();
  } finally {
    done();
  }
}

/** Asked only of a player who has shown that they care, since Firefox prompts. A refusal changes nothing. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
