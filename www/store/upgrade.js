/** Notices what earlier releases have stored, and fetches the code that takes it over. */
import { load } from '../download.js';
import { reportTrouble } from '../trouble.js';
import { ifReachable, releasedHistoryIn, transact } from './database.js';
import { deviceStore, tabStore } from './storage.js';

/** The names under which they kept games and Learn. The tab's own `analysis` is still in use. */
export const RELEASED_NAME = /^((game|ended|unsaved):.*|game|replay|ledger|learning|bookmark)$/;

/** @type {Promise<unknown>} */
let upgrading = Promise.resolve();

/** Resolves once the history holds all that an earlier release had in it. */
export const upgraded = () => upgrading;

/** @param {import('./database.js').Transaction} transaction */
async function hasReleasedRows(transaction) {
  const names = releasedHistoryIn(transaction);
  return (await Promise.all(names.map((name) => transaction.objectStore(name).openKeyCursor()))).some(Boolean);
}

/** Resolves once the unfinished games are taken over. A large history follows while the player plays. */
export async function upgradeIfNeeded() {
  const names = [...deviceStore.names(''), ...tabStore.names('')];
  const hasNames = deviceStore.text('analysis') !== null || names.some((name) => RELEASED_NAME.test(name));
  if (!hasNames && !(await ifReachable(transact('readonly', hasReleasedRows)))) return;
  const report = (/** @type {unknown} */ error) => reportTrouble('upgrade', { error, lead: 'upgrade.waiting' });
  try {
    const { takeOverWebStorage, takeOverHistory } = await load(import('./released/upgrade.js'));
    const first = takeOverWebStorage();
    upgrading = first.then(takeOverHistory).catch(report);
    await first;
  } catch (error) {
    report(error);
  }
}
