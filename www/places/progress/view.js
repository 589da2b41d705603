/** What the player has chosen on Progress. Back and a reload find it again. */
import * as v from 'valibot';
import { inspect } from '../../engine/core.js';
import { StoredForm } from '../../store/form.js';
import { placeOf } from '../../store/provenance.js';
import { groupOf, rulesOf } from '../../store/rules.js';
import { COUNT } from '../../store/schemas.js';
import { tabStore } from '../../store/storage.js';
import { FILTERS, ORDERS } from './records.js';

export const KINDS = /** @type {const} */ (['play', 'puzzles', 'daily', 'replays']);
export const FIRST_LISTED = 10;

const VIEW = v.object({
  kind: v.picklist(KINDS),
  group: v.string(),
  order: v.picklist(Object.keys(ORDERS)),
  filter: v.picklist(Object.keys(FILTERS)),
  listed: COUNT,
  /** The sections that are unfolded. */
  open: v.array(v.string()),
});
const VIEW_FORM = new StoredForm('history', VIEW);

/** @typedef {v.InferOutput<typeof VIEW>} View */

/** @type {(session: import('../../play/session.js').Session, handoff: unknown) => View} */
export function viewOnArrival({ saved }, handoff) {
  const { save, provenance } = saved;
  const left = handoff ? null : tabStore.read('progress', VIEW_FORM.tryRead);
  if (left) return left;
  const kind = handoff === 'replays' ? 'replays' : placeOf(provenance);
  const group = groupOf(inspect(save, (game) => rulesOf(game, provenance)));
  return { kind, group, order: 'latest', filter: 'all', listed: FIRST_LISTED, open: [] };
}

/** @param {View} view */
export const keepView = (view) => tabStore.writeOrRemove('progress', VIEW_FORM.write(view));
