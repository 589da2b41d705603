/** Takes a picture to the analysis board. */
import { runJob } from '../../engine/jobs.js';
import { explainError, wordsFrom } from '../../language.js';
import { notify } from '../../ui/notices.js';
import { showWork } from '../../ui/work-notice.js';
import { bitmapAt } from './bitmaps.js';
import { openEdges } from './edges.js';
import { readBitmap } from './reading.js';

const t = wordsFrom('analysis');

/** @param {Blob} file */
async function decode(file) {
  const mostPixels = await runJob('maxPicturePixels', []);
  const address = URL.createObjectURL(file);
  return bitmapAt(address, mostPixels).finally(() => URL.revokeObjectURL(address));
}

/** @param {Blob} file In place of a sketch, it may give the error that no board was found. */
async function read(file) {
  const bitmap = await decode(file);
  return readBitmap(bitmap, {}).then(
    (sketch) => ({ sketch }),
    (error) => (error.code === 'no-board-in-picture' ? { bitmap, error } : Promise.reject(error)),
  );
}

/** @type {(app: import('../../app.js').App, file: Blob) => Promise<void>} */
export async function openPicture(app, file) {
  /** @param {import('../common/drawing/sketch.js').Sketch} sketch */
  const show = (sketch) => app.router.go('#analysis', { sketch, view: 'answer' });
  const found = await app.request(read(file)).finally(showWork(t('screenshot.reading')));
  if ('sketch' in found) return show(found.sketch);
  const markByHand = () => openEdges(found.bitmap, null, show);
  notify(explainError(found.error), { action: [t('screenshot.by-hand'), markByHand], lasting: true });
}
