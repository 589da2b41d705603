/** Has the worker read the board in a picture. */
import { runJob } from '../../engine/jobs.js';
import { blankSketch } from '../common/drawing/sketch.js';
import { inPixels, pixelsOf } from './bitmaps.js';

/** @typedef {{ box: number[], width: number, height: number }} Frame Where a board's cells lie, in shares of the picture. */

/**
 * @param {ImageBitmap} bitmap
 * @param {{ frame?: Frame, signal?: AbortSignal }} how Without a frame, the reader looks for the board.
 * @returns {Promise<import('../common/drawing/sketch.js').Sketch>}
 */
export async function readBitmap(bitmap, { frame, signal }) {
  const { data, width, height } = pixelsOf(bitmap);
  const box = frame && /** @type {[number, number, number, number]} */ (inPixels(bitmap, frame.box));
  const rgba = new Uint8Array(data.buffer);
  const read = await runJob('readPicture', [rgba, width, height, box && { ...frame, box }], { signal });
  const { tiles, cutSides, minesLeft, doubtful, looks } = read;
  const shares = frame?.box ?? read.box.map((pixels, at) => pixels / (at % 2 ? height : width));
  return {
    ...blankSketch({ ...read, mines: null }),
    tiles,
    cutSides,
    minesLeft,
    doubtful: [...doubtful],
    picture: { bitmap, box: shares, looks: [...looks] },
  };
}
