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

/** @type {<Item>(item: v.GenericSchema<unknown, Item>, min: number, max: number) => v.GenericSchema<unknown, Item[]>} Too many are refused before any is read. */
export const listOf = (item, min, max) =>
  v.pipe(
    v.any(),
    v.check((list) => list?.length >= min && list.length <= max),
    v.array(item),
  );

/** Room for four questions on the largest board. A link could inflate to 22 MB, and take a gigabyte to parse. */
const MOST_BYTES = 4 * 2 ** 20;

/** @param {BlobPart} bytes */
function inflate(bytes) {
  let room = MOST_BYTES;
  const limit = new TransformStream({
    transform(chunk, output) {
      room -= chunk.length;
      if (room < 0) throw failure('damaged-link');
      output.enqueue(chunk);
    },
  });
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(limit);
}

/** @type {(kind: 'set' | 'challenge', value: object) => Promise<string>} */
export async function packedFragment(kind, value) {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > MOST_BYTES) throw failure('too-large-for-link');
  const deflated = json.stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = await new Response(deflated).arrayBuffer();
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
    return v.parse(schema, await new Response(inflate(bytes)).json());
  } catch (error) {
    throw failure(Object(error).code === 'newer-save' ? 'newer-save' : 'damaged-link');
  }
}
