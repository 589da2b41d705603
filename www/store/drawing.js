/**
 * The position on the analysis board, as `.mine` text. A tab keeps its own, and a new one starts from the latest. The
 * picture that it was read from may show a whole desktop, so that stays in its tab alone, and goes with it.
 */
import * as v from 'valibot';
import { StoredForm } from './form.js';
import { findNotes, keepNote } from './notes.js';
import { COUNT, numberThat, startingWith } from './schemas.js';
import { nextStamp } from './stamps.js';
import { deviceStore, tabStore } from './storage.js';

const NAME = 'analysis';
const PICTURE = 'analysis-picture';

const TAB_DRAWING = v.object({
  position: v.string(),
  doubtful: v.optional(v.array(COUNT)),
  minesLeft: v.nullish(numberThat(Number.isInteger)),
  /** How far the player had come. A cell is the one whose proof was on show. */
  view: v.optional(v.union([v.picklist(['editor', 'question', 'answer']), COUNT])),
  /** Where the cells lie in the picture, and which look alike. */
  frame: v.nullish(
    v.object({
      box: v.pipe(
        v.array(v.number()),
        v.check(({ length }) => length === 4),
      ),
      looks: v.array(COUNT),
    }),
  ),
});
const DRAWING_FORM = new StoredForm('game', TAB_DRAWING);
const PICTURE_FORM = new StoredForm('game', v.object({ address: startingWith('data:image/') }));

/** @typedef {v.InferOutput<typeof TAB_DRAWING>} StoredDrawing */

/** @returns {Promise<StoredDrawing | undefined>} */
export async function storedDrawing() {
  const [latest] = /** @type {import('./note-forms.js').Drawing[]} */ (await findNotes(NAME));
  const drawing = tabStore.read(NAME, DRAWING_FORM.read) ?? latest;
  return drawing?.position ? drawing : undefined;
}

/** @param {StoredDrawing} drawing that has not changed, though its view may have */
export const keepDrawingInTab = (drawing) => tabStore.writeOrRemove(NAME, DRAWING_FORM.write(drawing));

/** @param {StoredDrawing} drawing */
export function keepDrawing(drawing) {
  const { position, doubtful } = drawing;
  keepDrawingInTab(drawing);
  keepNote({ id: NAME, stamp: nextStamp(), position, ...(doubtful?.length ? { doubtful } : {}) });
}

/** As a data URL. */
export const storedPicture = () => tabStore.read(PICTURE, PICTURE_FORM.read)?.address;

/** @param {string | null} address a data URL */
export function keepPicture(address) {
  if (address) tabStore.writeOrRemove(PICTURE, PICTURE_FORM.write({ address }));
  else tabStore.remove(PICTURE);
}

/** @param {string} position that cannot be read */
export function setDrawingAside(position) {
  deviceStore.write(NAME, DRAWING_FORM.write({ position }));
  deviceStore.setAside(NAME);
  keepDrawing({ position: '' });
}
