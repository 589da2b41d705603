/** The files in a zip. Only its directory is read, until one of them is opened. */
import { BlobReader, configure, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { isZip } from './listing.js';

// For the words of its errors.
wordsFrom('jobs');

// The browser's own decompression does the work, off the page's script.
configure({ useWebWorkers: false });

/** @type {(zip: File) => AsyncGenerator<import('./listing.js').Listed>} A fault of the zip itself comes as a file with no path. */
export async function* filesInZip(zip) {
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), { checkSignature: true }).getEntriesGenerator()) {
      if (!entry.directory) yield { path: entry.filename, size: entry.uncompressedSize, open: () => unpack(entry) };
    }
  } catch {
    yield { path: '', size: 0, open: () => Promise.reject(failure('damaged-zip')) };
  }
}

/** @param {import('@zip.js/zip.js').FileEntry} entry The library stops at the size that the directory gave. */
async function unpack(entry) {
  if (entry.encrypted) throw failure('locked-zip');
  if (isZip({ name: entry.filename })) throw failure('zip-in-zip');
  try {
    return new File([await entry.getData(new Uint8ArrayWriter())], entry.filename);
  } catch {
    throw failure('damaged-zip');
  }
}
