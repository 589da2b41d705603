/** A finished game as the history keeps it. */
import { inspect, isOver } from '../engine/core.js';
import { factsOf } from '../engine/facts.js';
import { StoredForm } from './form.js';
import { addDayAndTier, endingId, makeProvenance, PROVENANCE_CHECKS, withHelpOf } from './provenance.js';
import { addRules, groupOf, isRules, onDay, rulesFrom } from './rules.js';
import { hasShape, isAmount, isCount, isId, isMoment, isSwitch, isText, orNull } from './shapes.js';

/**
 * @typedef {import('./provenance.js').GameRecord} GameRecord
 * @typedef {import('./provenance.js').Provenance & { id: string, save: string, endedAt: number }} FlatRecord
 * A record with its provenance laid out flat, as the database's indexes and the backup have it.
 *
 * @typedef {object} Measures What its save says, kept beside it so that lists and totals need no replay.
 * @property {string} group the key of its rules
 * @property {import('./rules.js').Rules} rules
 * @property {boolean} won
 * @property {number} timeMs
 * @property {number} bbbv
 * @property {number} solvedBbbv
 * @property {number} clicks
 * @property {number} slips
 * @property {boolean} wonWithoutFlags
 * @property {number | null} rate 3BV a second
 * @property {number | null} efficiency
 *
 * @typedef {FlatRecord & Measures} Entry
 */

const RECORD_CHECKS = { ...PROVENANCE_CHECKS, id: isId, endedAt: isMoment, save: isText };

export const isFlatRecord = /** @type {(value: unknown) => value is FlatRecord} */ (hasShape(RECORD_CHECKS));

const isEntry = hasShape({
  ...RECORD_CHECKS,
  group: isText,
  rules: isRules,
  won: isSwitch,
  timeMs: isAmount,
  bbbv: isCount,
  solvedBbbv: isCount,
  clicks: isCount,
  slips: isCount,
  wonWithoutFlags: isSwitch,
  rate: orNull(isAmount),
  efficiency: orNull(isAmount),
});

/**
 * The migration that says whose a game is. Version 1 showed that only in the ids that it gave to replays.
 * @template {{ id: string }} Old
 * @param {Old} old
 */
export const addOwner = (old) => ({ ...old, own: !/^(shared|imported)-/.test(old?.id), startedAt: null });

/**
 * Version 2 kept a daily board among the no-guess games of its size.
 * @param {Entry} old
 */
function setDailyApart(old) {
  const rules = onDay(old.rules, old.day);
  return { ...addDayAndTier(old), slips: 0, rules, group: groupOf(rules) };
}

/**
 * Only a win is replayed for this. One whose save is damaged stays listed, as it was.
 * @param {Entry} old
 */
function addFlagStyle(old) {
  try {
    return { ...old, wonWithoutFlags: old.won && inspect(old.save, (game) => game.summary().noFlags) };
  } catch {
    return { ...old, wonWithoutFlags: false };
  }
}

/** @type {StoredForm<Entry>} */
export const ENTRY_FORM = new StoredForm('history', isEntry, [
  (/** @type {Entry} */ old) => addRules(addOwner(old)),
  setDailyApart,
  addFlagStyle,
]);

/**
 * @param {FlatRecord} flat
 * @returns {GameRecord}
 */
export const recordOf = (flat) => ({ id: flat.id, save: flat.save, provenance: makeProvenance(flat) });

/**
 * @param {GameRecord} record of a game that has ended
 * @returns {FlatRecord}
 */
export const flatten = ({ id, save, provenance }) => ({ id, save, ...provenance, endedAt: Number(provenance.endedAt) });

/**
 * Replays the record and measures it. Throws if it is damaged, and returns null if it is not finished.
 * @param {GameRecord} record
 * @param {import('../engine/facts.js').Facts} [facts] if it has been replayed already
 * @returns {Entry | null}
 */
export function makeEntry(record, facts = inspect(record.save, factsOf)) {
  if (!isOver(facts)) return null;
  const { timeMs, bbbv, solvedBbbv, left, right, double, slips, noFlags, bbbvPerSecond, efficiency } = facts.summary;
  const measures = { timeMs, bbbv, solvedBbbv, clicks: left + right + double, slips, rate: bbbvPerSecond, efficiency };
  const [rules, won] = [rulesFrom(facts, record.provenance), facts.status === 'won'];
  const outcome = { group: groupOf(rules), rules, won, wonWithoutFlags: won && noFlags };
  return ENTRY_FORM.write({ ...flatten(record), ...outcome, ...measures });
}

/**
 * What to store when an entry meets the one that holds its id. A game can end differently on two devices: the earlier
 * ending keeps the id, and the later one stays as a retry, since its board had been seen.
 * @param {Entry} entry
 * @param {Entry | null | undefined} holder
 * @returns {Entry[]}
 */
export function reconcile(entry, holder) {
  if (!holder) return [entry];
  if (holder.save === entry.save) {
    const merged = withHelpOf(holder, entry);
    return merged.assisted === holder.assisted && merged.origin === holder.origin ? [] : [merged];
  }
  /** @type {(later: Entry) => Entry} */
  const asRetry = (later) => ({ ...withHelpOf(later, { origin: 'retried' }), id: endingId(later) });
  return entry.endedAt < holder.endedAt ? [entry, asRetry(holder)] : [asRetry(entry)];
}
