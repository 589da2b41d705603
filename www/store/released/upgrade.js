/**
 * Takes over what earlier releases stored. Everything is merged into today's store first, and removed from the old one
 * only once the database has it. So an upgrade that is cut off is simply done again.
 */
import * as v from 'valibot';
import { explainWait } from '../../trouble.js';
import { ifReachable, RELEASED, releasedHistoryIn, transact } from '../database.js';
import { ifSound, StoredForm } from '../form.js';
import { isWorthKeeping } from '../game.js';
import { flushGames, keepGame } from '../games.js';
import { mergeGames } from '../history.js';
import { flushNotes, keepNote } from '../notes.js';
import { makeProvenance } from '../provenance.js';
import { LEVEL } from '../schemas.js';
import { chosenSettings } from '../settings.js';
import { siftGames } from '../sift.js';
import { deviceStore, reportUnreadable, tabStore } from '../storage.js';
import { changeTab } from '../tab.js';
import { RELEASED_NAME } from '../upgrade.js';
import { noteWatched } from '../watched.js';
import {
  readAssistedDay,
  readBookmark,
  readClaims,
  readDrawing,
  readEntry,
  readLearning,
  readLedger,
  readSavedGame,
  WEB_STORAGE_GAME,
} from './forms.js';

/** These say things about finished games, so they stay until those are taken over. */
const WITH_HISTORY = ['ledger', 'learning'];

const LEVEL_FORM = new StoredForm('settings', v.object({ level: LEVEL }));

/** @type {(transaction: import('../database.js').Transaction, name: string) => Promise<unknown[]>} */
const releasedRows = async (transaction, name) =>
  transaction.objectStoreNames.contains(RELEASED + name) ? transaction.objectStore(RELEASED + name).getAll() : [];

/** @type {(stored: unknown, checkpoints: unknown[]) => object} The start of a long save was in the database. */
function withCheckpoint(stored, checkpoints) {
  const { checkpoint, save } = Object(stored);
  const start = checkpoints.map(Object).find(({ key }) => key === checkpoint)?.start ?? '';
  return { ...Object(stored), save: start + save };
}

/** @type {(name: string, stored: object) => void} */
function takeOver(name, stored) {
  if (name === 'analysis') return keepNote(readDrawing(stored));
  if (name === 'bookmark') {
    const bookmark = readBookmark(stored);
    changeTab({ exercise: bookmark.id });
    return keepNote(bookmark);
  }
  const { id, save, story, flagMode } = WEB_STORAGE_GAME.read(stored);
  if (name === 'replay') return noteWatched({ id, save, provenance: makeProvenance(Object(story)) });
  if (name === 'game') changeTab({ game: id, flagMode });
  // The tab's own game may be an untouched retry, which a reload brings back too.
  const isWanted = name === 'game' && story.origin !== 'dealt';
  for (const game of readSavedGame(stored))
    if (isWanted || game.endStamp !== null || isWorthKeeping(game)) keepGame(game);
}

/** The unfinished games, those that waited for the history, Learn and the analysis board. */
export async function takeOverWebStorage() {
  const checkpoints = await ifReachable(
    transact('readonly', (transaction) => releasedRows(transaction, 'checkpoints')),
  );
  const taken = [deviceStore, tabStore].flatMap((store) =>
    store.names('').flatMap((name) => {
      const text = store.text(name);
      const isReleased =
        name === 'analysis' ? store === deviceStore : !WITH_HISTORY.includes(name) && RELEASED_NAME.test(name);
      if (!isReleased || (!checkpoints && text?.includes('"checkpoint":'))) return [];
      const isTaken = store.read(name, (stored) => takeOver(name, withCheckpoint(stored, checkpoints ?? [])));
      return isTaken === null ? [] : { store, name, text };
    }),
  );
  deviceStore.read('learning', (stored) => keepNote(readLearning(stored)));
  changeTab({ ...tabStore.read('level', LEVEL_FORM.read) });
  tabStore.remove('level');
  const isStored = (await flushGames()).length + (await flushNotes()).length === 0;
  // The tab's own values must go either way, or each reload would go back to them. The journal has what was in them.
  for (const { store, name, text } of taken) {
    if ((isStored || store === tabStore) && store.text(name) === text) store.remove(name);
  }
}

/** The finished games, the ledger, and which replays are claimed. */
export async function takeOverHistory() {
  const [singles, bundles] = await transact('readonly', (transaction) =>
    Promise.all(['games', 'bundles'].map((name) => releasedRows(transaction, name))),
  );
  const stored = [...singles, ...bundles.flatMap((bundle) => ifSound(() => JSON.parse(Object(bundle).json)) ?? bundle)];
  const merging = mergeGames(async (merge) => {
    const { sound: games, damaged } = await siftGames(stored, readEntry, merge);
    const ledger = deviceStore.read('ledger', (lines) => readLedger(lines, games)) ?? [];
    const claims = deviceStore.read('learning', (learning) => readClaims(learning, games)) ?? [];
    await siftGames(
      [...ledger, ...claims, ...readAssistedDay({ values: chosenSettings() }, games)],
      (facts) => facts,
      merge,
    );
    return damaged.map((at) => stored[at]);
  });
  const { result: damaged } = await explainWait(merging, 'upgrade', 'upgrading');
  await transact('durable', async (transaction) => {
    if (damaged.length > 0) await transaction.objectStore('notes').put(damaged, `set-aside:${Date.now()}:history`);
    await Promise.all(releasedHistoryIn(transaction).map((name) => transaction.objectStore(name).clear()));
  });
  deviceStore.remove('ledger');
  if ((await flushNotes()).length === 0) deviceStore.remove('learning');
  if (damaged.length > 0) reportUnreadable();
}
