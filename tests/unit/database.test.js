import { page } from './browser.js';
import './core.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDB } from 'idb';
import { transact } from '../../www/store/database.js';
import { PREFIX } from '../../www/store/storage.js';

test('a page that is kept for Back lets go of the database, and finishes its work on returning', async () => {
  let tries = 0;
  const writing = transact('readwrite', async (transaction) => {
    await transaction.objectStore('notes').put('written', 'note');
    if (++tries === 1) page.dispatchEvent(Object.assign(new Event('pagehide'), { persisted: true }));
    await transaction.objectStore('notes').get('note');
  });
  const queued = transact('readwrite', (transaction) => transaction.objectStore('notes').put('too', 'other'));
  while (tries === 0) await new Promise(setImmediate);

  const nextPage = await openDB(`${PREFIX}history`);
  for (let reading = 0; reading < 5; reading++) assert.deepEqual(await nextPage.getAll('notes'), []);
  page.dispatchEvent(new Event('pageshow'));
  await Promise.all([writing, queued]);
  assert.deepEqual(await nextPage.getAll('notes'), ['written', 'too']);
});
