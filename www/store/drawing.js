/** The position on the analysis board, as `.mine` text. A tab keeps its own, and a new one starts from the latest. */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { findNotes, keepNote } from './notes.js';
import { nextStamp } from './stamps.js';
import { deviceStore, tabStore } from './storage.js';

const NAME = 'analysis';

const DRAWING_FORM = new StoredForm('game', v.object({ position: v.string() }));

export async function storedDrawing() {
  const [latest] = /** @type {import('./note-forms.js').Drawing[]} */ (await findNotes(NAME));
  return (tabStore.read(NAME, DRAWING_FORM.read) ?? latest)?.position;
}

/** @param {string} position */
export function keepDrawing(position) {
  tabStore.writeOrRemove(NAME, DRAWING_FORM.write({ position }));
  keepNote({ id: NAME, stamp: nextStamp(), position });
}

/** @param {string} position that cannot be read */
export function setDrawingAside(position) {
  deviceStore.write(NAME, DRAWING_FORM.write({ position }));
  deviceStore.setAside(NAME);
  keepDrawing('');
}
