/** A sketch through a reload: as it is stored, and back. */
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { readOneFile } from '../../share/one-file.js';
import { keepPicture, setDrawingAside, storedDrawing, storedPicture } from '../../store/drawing.js';
import { topicOf } from '../../ui/notices.js';
import { sketchOf } from '../common/drawing/sketch.js';
import { bitmapAt, smallCopy } from '../screenshot/bitmaps.js';

// For the words of its errors.
wordsFrom('jobs');

/**
 * @typedef {import('../common/drawing/sketch.js').Sketch} Sketch
 * @typedef {NonNullable<import('../../store/drawing.js').StoredDrawing['view']>} View
 */

/** @type {ImageBitmap | undefined} The one that the tab has stored. */
let keptBitmap;

/** @type {(text: string, signal?: AbortSignal) => ReturnType<typeof readOneFile>} */
export const readText = (text, signal) => readOneFile(new File([text], 'position.mine'), signal);

/** @param {Awaited<ReturnType<typeof readOneFile>>} read */
export function sketchIn(read) {
  const sketch = 'content' in read && sketchOf(read.content);
  if (!sketch) throw failure('bad-header');
  return sketch;
}

/** @type {(signal: AbortSignal) => Promise<{ sketch: Sketch, view: View } | undefined>} */
export async function lastSketch(signal) {
  const stored = await storedDrawing();
  if (!stored) return undefined;
  const { position, doubtful = [], minesLeft = null, view = 'editor', frame } = stored;
  try {
    const sketch = sketchIn(await readText(position, signal));
    const address = frame && storedPicture();
    // The position is whole without its picture.
    const bitmap = address ? (keptBitmap ?? (await bitmapAt(address).catch(() => undefined))) : undefined;
    keptBitmap = bitmap;
    const picture = frame && bitmap ? { ...frame, bitmap } : null;
    return {
      sketch: { ...sketch, minesLeft, picture, doubtful: doubtful.filter((cell) => cell in sketch.tiles) },
      view,
    };
  } catch (error) {
    if (signal.aborted || topicOf(error) !== 'request') throw error;
    return void setDrawingAside(position);
  }
}

/** @type {(drawing: import('../common/drawing/drawing.js').Drawing, view: View) => import('../../store/drawing.js').StoredDrawing} */
export function asStored({ model, sketch: { doubtful, minesLeft, picture } }, view) {
  const frame = picture && { box: picture.box, looks: picture.looks };
  return { position: model.text(), doubtful, minesLeft, view, frame };
}

/** @param {Sketch} sketch */
export function keepPictureOf({ picture }) {
  if (picture && picture.bitmap === keptBitmap) return;
  keptBitmap = picture?.bitmap;
  keepPicture(picture && smallCopy(picture.bitmap));
}
