/** Keeping notes and finding them, by way of the journal as for games. */
import { ifReachable, transact } from './database.js';
import { tellAllTabs } from './events.js';
import { Journal } from './journal.js';
import { mergeNotes, NOTE_FORM } from './note-forms.js';
import { noteStamp } from './stamps.js';
import { reportUnreadable } from './storage.js';

/** @typedef {import('./note-forms.js').Note} Note */

/** @type {Journal<Note>} */
const journal = new Journal('note', (note) => NOTE_FORM.write(note), writeNotes);

/** @param {Note[]} notes */
async function writeNotes(notes) {
  await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('notes');
    for (const note of notes) {
      const stored = await store.get(note.id);
      const sound = NOTE_FORM.tryRead(stored);
      if (stored && !sound) await store.put(stored, `set-aside:${Date.now()}:${note.id}`).then(reportUnreadable);
      await store.put(NOTE_FORM.write(mergeNotes(note, sound)), note.id);
    }
  });
  tellAllTabs('notes');
}

/** @param {Note} note is merged with the stored one */
export function keepNote(note) {
  if ('stamp' in note) noteStamp(note.stamp);
  journal.add(mergeNotes(note, journal.waiting.get(note.id)));
}

/** Takes over what others have left in the journal, and writes all that waits. Returns what still does. */
export async function flushNotes() {
  for (const { entry } of journal.leftOver(NOTE_FORM.read)) keepNote(entry);
  await ifReachable(journal.flush());
  return [...journal.waiting.values()];
}

/** @param {string} [id] Gives that note if there is one, or by default all. */
export async function findNotes(id) {
  await flushNotes();
  const stored = await ifReachable(transact('readonly', (transaction) => transaction.objectStore('notes').getAll(id)));
  const byId = new Map(stored?.flatMap((value) => NOTE_FORM.tryRead(value) ?? []).map((note) => [note.id, note]));
  for (const note of journal.waiting.values()) byId.set(note.id, mergeNotes(note, byId.get(note.id)));
  return [...byId.values()].filter((note) => id === undefined || note.id === id);
}
