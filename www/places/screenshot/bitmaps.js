/** Pictures as the browser decodes them. */
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { el } from '../../widgets/dom.js';

// For the words of its errors.
wordsFrom('jobs');

/** Safari makes no larger canvas. */
const LARGEST_CANVAS = 4096 * 4096;
const LONGEST_SIDE = 16_384;
/** As a JPEG, so many pixels fit in a tab's storage. */
const STORED_PIXELS = 2_500_000;

/** @typedef {ImageBitmap | HTMLImageElement} Image */

/** @type {(image: Image, mostPixels: number) => CanvasRenderingContext2D} Scaled down if it has more. */
function onCanvas(image, mostPixels) {
  const scale = Math.min(
    1,
    LONGEST_SIDE / Math.max(image.width, image.height),
    Math.sqrt(mostPixels / (image.width * image.height)),
  );
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const canvas = el('canvas', { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  // What is clear in a screenshot, such as a window's shadow, would be black in a JPEG.
  Object.assign(context, { fillStyle: '#fff', imageSmoothingQuality: 'high' }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/**
 * An image knows its size once it is loaded, and is decoded only when it is drawn. So one that is too large costs nothing.
 * @param {string} address
 * @param {number} [mostPixels]
 */
export async function bitmapAt(address, mostPixels = LARGEST_CANVAS) {
  const image = new Image();
  await new Promise((onload, reject) =>
    Object.assign(image, { onload, onerror: () => reject(failure('unreadable-picture')), src: address }),
  );
  if (image.width * image.height > mostPixels) throw failure('picture-too-large', { millions: mostPixels / 1e6 });
  return createImageBitmap(onCanvas(image, LARGEST_CANVAS).canvas);
}

/** @param {ImageBitmap} bitmap */
export const pixelsOf = (bitmap) => onCanvas(bitmap, LARGEST_CANVAS).getImageData(0, 0, bitmap.width, bitmap.height);

/** @param {ImageBitmap} bitmap Gives a data URL. */
export const smallCopy = (bitmap) => onCanvas(bitmap, STORED_PIXELS).canvas.toDataURL('image/jpeg', 0.9);

/** @type {(bitmap: ImageBitmap, box: number[]) => number[]} From shares of its sides to pixels. */
export const inPixels = ({ width, height }, box) => box.map((share, at) => share * (at % 2 ? height : width));
