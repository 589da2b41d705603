/** Links that hold a value of the page's own, as deflated JSON. */
import * as v from 'valibot';
import { runJob } from '../engine/jobs.js';
import { failure } from '../failure.js';
import { LONGEST_LINE, plainLine } from '../words/user-text.js';
import { LONGEST_LINK } from './links.js';

/** A name or a title in a link. */
export const LINE = v.pipe(
  v.string(),
  v.transform((text) => plainLine(text, LONGEST_LINE)),
);

/** @type {(data: BlobPart, through: GenericTransformStream) => Response} */
const piped = (data, through) => new Response(new Blob([data]).stream().pipeThrough(through));

/** @type {(kind: 'set' | 'challenge', value: object) => Promise<string>} */
export async function packedFragment(kind, value) {
  const bytes = await piped(JSON.stringify(value), new CompressionStream('deflate-raw')).arrayBuffer();
  return `#${kind}=${await runJob('seal', [new Uint8Array(bytes)])}`;
}

/**
 * @template Value
 * @param {string} sealed what follows the `=` of the fragment
 * @param {v.GenericSchema<unknown, Value>} schema whose checks may throw, as on a damaged save
 * @param {AbortSignal} [signal]
 */
export async function unpack(sealed, schema, signal) {
  if (sealed.length > LONGEST_LINK) throw failure('damaged-link');
  const bytes = new Uint8Array(await runJob('unseal', [sealed], { signal }));
  try {
    return v.parse(schema, await piped(bytes, new DecompressionStream('deflate-raw')).json());
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
}
