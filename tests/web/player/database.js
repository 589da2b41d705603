/** What the page has stored, read and written behind its back. */
import { expect } from '@playwright/test';
import { entriesOf } from '../../../www/store/entries.js';
import { Transfers } from './transfers.js';

export class Database extends Transfers {
  /** What one store of the database holds. */
  rows(store = 'games') {
    return this.page.evaluate(async (store) => {
      if ((await indexedDB.databases()).length === 0) return [];
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await answer(indexedDB.open('minesweeper:history'));
      const rows = await answer(database.transaction(store).objectStore(store).getAll());
      database.close();
      return rows;
    }, store);
  }

  /** The finished games in the database, the oldest first. */
  async recorded() {
    return entriesOf(await this.rows()).sort((a, b) => a.endStamp - b.endStamp);
  }

  async hasRecorded(count) {
    await expect.poll(async () => (await this.recorded()).length, { intervals: [20, 100] }).toBe(count);
    return this.recorded();
  }

  /** Waits until the database has all that the page has handed to it. */
  async stored() {
    const waiting = () => Object.keys(localStorage).filter((name) => name.startsWith('minesweeper:journal:'));
    await expect.poll(() => this.page.evaluate(waiting), { intervals: [20, 100] }).toEqual([]);
  }

  putInDatabase(store, values, key) {
    return this.page.evaluate(
      ([name, all, key]) =>
        new Promise((resolve) => {
          indexedDB.open('minesweeper:history').onsuccess = ({ target }) => {
            const transaction = target.result.transaction(name, 'readwrite');
            for (const value of all) transaction.objectStore(name).put(value, key);
            transaction.oncomplete = () => resolve(target.result.close());
          };
        }),
      [store, values, key],
    );
  }
}
