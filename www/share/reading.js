/** Having the worker read files. */
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { language } from '../language.js';

/** @typedef {import('../engine/readers.js').Reading} Reading */

/** The engine's own limit, checked here too so that a huge file is never read into memory. */
const MAX_FILE_MB = 32;

/** It helps to read a name in an old code page. English says nothing: it also serves all whose language we lack. */
const likelyCountry = () => (language() === 'en' ? undefined : new Intl.Locale(language()).maximize().region);

/** @param {{ size: number }} file */
export function refuseIfTooLarge({ size }) {
  if (size > MAX_FILE_MB * 2 ** 20) throw failure('file-too-large', { megabytes: MAX_FILE_MB });
}

/** @param {File} file */
export async function bytesOf(file) {
  refuseIfTooLarge(file);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw failure('unreadable-file');
  }
}

/** @type {(files: { bytes: Uint8Array, name: string }[], options: { signal?: AbortSignal, mines?: number }) => Promise<Reading[]>} */
export const readFiles = (files, { signal, mines }) =>
  runJob('readFiles', [files, { country: likelyCountry(), mines }], { signal });

/** @param {HTMLTextAreaElement} box which the player has asked to have read */
export function textOf(box) {
  if (box.value.trim()) return box.value;
  box.focus();
  throw failure('empty-box');
}
