/** Many finished games in one record of the database. */
import { ifSound, StoredForm } from './form.js';
import { hasShape, isText } from './shapes.js';

/**
 * @typedef {import('./entries.js').Entry} Entry
 * @typedef {{ key?: number, group: string, endedAt: number, ids: string[], json: string }} Bundle Games of one
 * group, the oldest first, as text, which the database takes sooner than objects. None ended after `endedAt`.
 */

/** Deleting or opening one game reads its whole bundle. */
export const BUNDLE_SIZE = 200;

/** @type {StoredForm<Bundle>} */
const BUNDLE_FORM = new StoredForm('history', hasShape({ json: isText }));

/** @param {Entry[]} entries */
export const bundleOf = (entries) =>
  BUNDLE_FORM.write({
    group: entries[0].group,
    endedAt: entries[entries.length - 1].endedAt,
    ids: entries.map((entry) => entry.id),
    json: JSON.stringify(entries),
  });

/** @type {(bundle: unknown) => Entry[]} A damaged bundle counts as one damaged game. */
export const unbundle = (bundle) => ifSound(() => JSON.parse(BUNDLE_FORM.read(bundle).json).map(Object)) ?? [Object()];
