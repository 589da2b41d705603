/** The position on the analysis board, as `.mine` text. A tab keeps its own, and a new one starts from the latest. */
import { StoredForm } from './form.js';
import { hasShape, isText } from './shapes.js';
import { deviceStore, reportFullStorage, tabStore } from './storage.js';

const NAME = 'analysis';

/** @type {StoredForm<{ position: string }>} */
export const DRAWING_FORM = new StoredForm('game', hasShape({ position: isText }));

export const storedDrawing = () => tabStore.read(NAME, DRAWING_FORM.read) ?? deviceStore.read(NAME, DRAWING_FORM.read);

/** @param {string} position */
export function keepDrawing(position) {
  const stored = DRAWING_FORM.write({ position });
  if (!tabStore.write(NAME, stored)) tabStore.remove(NAME);
  if (!deviceStore.write(NAME, stored)) reportFullStorage();
}

export function setDrawingAside() {
  for (const store of [tabStore, deviceStore]) store.setAside(NAME);
}
