/** Moving the history out and in: backup, restore and CSV. */

import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { chooseLevel } from '../../play/next-game.js';
import { MAX_BACKUP_MB, readBackup, writeBackup } from '../../store/backup.js';
import { importGame, keepOtherLine } from '../../store/copies.js';
import { writeCsv } from '../../store/csv.js';
import { today } from '../../store/days.js';
import { keepDrawing, storedDrawing } from '../../store/drawing.js';
import { flatten } from '../../store/entries.js';
import { forgetGame, storedGame, unfinishedGames, waitingGames } from '../../store/games.js';
import { allGames, findRecord, mergeGames } from '../../store/history.js';
import { addLearning, LEARNING_FORM, learning } from '../../store/learning.js';
import { addToLedger, dayId, storedLedger } from '../../store/ledger.js';
import { addPaths, allPaths } from '../../store/paths.js';
import { hasEnded, isSameLineOfPlay, writeSavedGame } from '../../store/saved-game.js';
import { changeSettings, storedSettings } from '../../store/settings.js';
import { el } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { notify, showWork } from '../../ui/notices.js';

const t = wordsFrom('progress');

const CSV_BATCH = 1000;
/** The share of a restore's time that goes into checking its games. */
const READING = 0.7;

/** Takes away the notice of the last restore. */
export let withdrawReport = () => {};

/** @param {number} damaged */
const mentionDamage = (damaged) => damaged > 0 && notify(t('history.left-out', { n: damaged }), { lasting: true });

/** @param {import('../../app.js').App} app */
export async function backUp({ session }) {
  const { entries, damaged } = await allGames();
  session.catchUp();
  const others = unfinishedGames().filter(({ id }) => id !== session.id);
  const backup = await writeBackup({
    settings: storedSettings(),
    current: writeSavedGame(session.saved),
    unfinished: others.map(writeSavedGame),
    ledger: storedLedger(),
    analysis: storedDrawing(),
    learning: LEARNING_FORM.write(learning()),
    paths: await allPaths(),
    games: [...entries, ...waitingGames().map(flatten)],
  });
  download(`minesweeper-backup-${today()}.json`, backup.text, 'application/json');
  mentionDamage(damaged + backup.damaged);
  keepStorage();
}

export async function exportCsv() {
  const { entries, damaged } = await allGames();
  if (entries.length === 0) notify(t('history.empty'));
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

/**
 * @param {import('../../app.js').App} app
 * @param {Blob} file
 */
export async function restore(app, file) {
  if (file.size > MAX_BACKUP_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_BACKUP_MB });
  const meter = el('progress', { value: 0, 'aria-label': t('history.restoring') });
  withdrawReport();
  const done = showWork(t('history.restoring'), ' ', meter);
  // It is all or nothing, so leaving would undo it without a word.
  const warn = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener('beforeunload', warn);
  try {
    const backup = await readBackup(await file.text(), {
      onProgress: (share) => meter.setAttribute('value', String(share * READING)),
      helper: (saves, signal) => runJob('factsOfEach', [saves], { signal, canWait: true }),
    });
    const added = await mergeGames(backup.entries, [...storedLedger().lines, ...backup.ledger], (share) =>
      meter.setAttribute('value', String(READING + share * (1 - READING))),
    );
    await mergeUnfinished(app, backup);
    await addPaths(backup.paths);
    takeSettings(app, backup.settings);
    if (backup.drawing && !storedDrawing()) keepDrawing(backup.drawing);
    if (backup.learning) addLearning(backup.learning);
    done();
    report(app, backup, added);
    keepStorage();
  } finally {
    removeEventListener('beforeunload', warn);
    done();
  }
}

/** @typedef {Awaited<ReturnType<typeof readBackup>>} Backup */

/** @type {(app: import('../../app.js').App, backup: Backup) => Promise<void>} */
async function mergeUnfinished({ session, archiver }, { saved, ledger, settings: { assistedDay } }) {
  // The history now holds both devices' games, so it decides which have ended.
  addToLedger(ledger.map((line) => ({ ...line, ended: false, reached: 0 })));
  if (assistedDay) addToLedger([{ id: dayId({ day: assistedDay, tier: null }), assisted: true }]);
  for (const game of [...unfinishedGames(), ...saved]) {
    const ending = hasEnded(game) ? null : await findRecord(game.id);
    if (!ending) {
      importGame(game);
      continue;
    }
    addToLedger([{ id: game.id, ended: true }]);
    forgetGame(game);
    if (!isSameLineOfPlay(game.save, ending.save)) keepOtherLine(game);
  }
  session.catchUp();
  await archiver.catchUp();
}

/** @type {(app: import('../../app.js').App, restored: Backup['settings']) => void} */
function takeSettings(app, { assistedDay, ...restored }) {
  if (restored.level) chooseLevel(restored.level);
  changeSettings(restored);
  app.applyRules();
}

/** @type {(app: import('../../app.js').App, backup: Backup, added: number) => void} */
function report(app, { entries, saved, current, leftOut }, added) {
  const unfinished = saved
    .flatMap((game) => (!hasEnded(game) && storedGame(game.id)) || [])
    .filter((game) => !hasEnded(game));
  const sentences = [
    t(added > 0 ? 'history.restored' : 'history.restored-settings', { n: added }),
    entries.length > added && t('history.restored-known', { n: entries.length - added }),
    unfinished.length > 0 && t('history.restored-unfinished', { n: unfinished.length }),
    ...Object.entries(leftOut).map(([part, n]) => n > 0 && t(`history.damaged-${part}`, { n })),
  ];
  const waiting = unfinished.find(({ id }) => id === current?.id && id !== app.session.id);
  /** @type {[string, () => void] | undefined} */
  const action = waiting && [t('history.resume'), () => app.resume(waiting)];
  withdrawReport = notify(paragraph(...sentences), { action, lasting: true, outlives: false });
}

/** Firefox prompts for this, so only a player who cares about backups is asked. A refusal changes nothing. */
function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
