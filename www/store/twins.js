/**
 * One game can come under several ids: as it was played here, from its link, and from a file in any format. Such twins
 * have one fingerprint, and are kept as one row.
 */
import { verify } from './game.js';
import { byKeys, trunkOf } from './merge.js';
import { REPLAY_GROUPS } from './rules.js';
import { nextStamp } from './stamps.js';

/** @typedef {import('./game.js').SavedGame} SavedGame */

/** @typedef {import('./game-table.js').GameTable} GameTable */

/** The latest start that can be stored, with room for the longest game. */
const LATEST_START = Date.UTC(9999, 0);

/** @type {(startedAt: number | null, timeMs: number) => { startedAt: number | null, endedAt: number }} A replay without a date ends now. */
export const datesOf = (startedAt, timeMs) =>
  startedAt !== null && startedAt >= 0 && startedAt + timeMs < LATEST_START
    ? { startedAt, endedAt: Math.floor(startedAt + timeMs) }
    : { startedAt: null, endedAt: Date.now() };

/** @param {string} [kind] Gives the keys, in the index `ended`, of the replays of that kind or else of all. */
export const replayKeys = (kind = '') => IDBKeyRange.bound([REPLAY_GROUPS + kind], [`${REPLAY_GROUPS}${kind}\uffff`]);

/** @type {(table: GameTable, game: SavedGame) => Promise<SavedGame[]>} Its own row is among them, if it has one. */
export const twinsOf = async (table, { measures }) => (measures ? table.all(measures.fingerprint, 'fingerprint') : []);

/** @param {SavedGame[]} twins The game as it was played here knows most about itself. */
export const bestOfTwins = (twins) => twins.find(({ provenance }) => provenance.own) ?? twins.at(0);

/**
 * A game with what only its twin says of it, and with the player's word on it. If nothing is new, it is `game` itself.
 * @type {(game: SavedGame, twin: SavedGame, word: { status: SavedGame['status'], claimed: boolean }) => SavedGame}
 */
export function withFactsOf(game, { provenance: theirs }, { status, claimed }) {
  const ours = game.provenance;
  if (ours.own) return status === game.status ? game : { ...game, status, stamp: nextStamp() };
  const dates = datesOf(ours.startedAt ?? theirs.startedAt, Number(game.measures?.timeMs));
  const provenance = {
    ...ours,
    ...(dates.startedAt !== null && dates),
    claimed,
    player: ours.player ?? theirs.player,
    bbbvRange: ours.bbbvRange ?? theirs.bbbvRange,
    match: ours.match ?? theirs.match,
    assisted: ours.assisted || theirs.assisted,
    origin: theirs.origin === 'retried' ? theirs.origin : ours.origin,
  };
  const isSame = Object.entries(provenance).every(([name, value]) => value === Reflect.get(ours, name));
  if (isSame && status === game.status) return game;
  return verify({ ...game, provenance, status, endStamp: provenance.endedAt, stamp: nextStamp() });
}

/**
 * For a restore. Gives the copies that have no twin under another id, and folds each other into its twin's row. A game
 * that was played takes the place of its replay, and two that were played are never twins.
 * @type {(table: GameTable, copies: SavedGame[]) => Promise<SavedGame[]>}
 */
export async function foldTwins(table, copies) {
  // Most players have no replay, and so need no search for each game.
  const isAnyReplay =
    copies.some(({ provenance }) => !provenance.own) || (await table.last(replayKeys(), 'ended', 1)).length > 0;
  if (!isAnyReplay) return copies;
  const stored = await Promise.all(copies.map((copy) => twinsOf(table, copy)));
  /** @type {Map<unknown, SavedGame[]>} By fingerprint, the rows as they are to be. */
  const rows = new Map(copies.map((copy, at) => [copy.measures?.fingerprint, stored[at]]));
  /** @type {SavedGame[]} */
  const single = [];
  for (const copy of copies.toSorted(byKeys(({ provenance }) => [!provenance.own]))) {
    const fingerprint = copy.measures?.fingerprint;
    const twins = copy.measures ? (rows.get(fingerprint) ?? []) : [];
    const twin = bestOfTwins(twins);
    if (copy.provenance.own || !twin) {
      const replays = twins.filter(({ provenance }) => !provenance.own);
      if (replays.length > 0) await table.remove(replays);
      rows.set(fingerprint, [copy]);
      single.push(copy);
    } else if (twins.some(({ id }) => trunkOf(id) === trunkOf(copy.id))) single.push(copy);
    else if (!twin.provenance.own) await fold(table, copy, twin);
  }
  return single;
}

/** @type {(table: GameTable, copy: SavedGame, twin: SavedGame) => Promise<unknown>} The player's later word on it holds. */
async function fold(table, copy, twin) {
  const { status, provenance } = copy.stamp > twin.stamp ? copy : twin;
  const folded = withFactsOf(twin, copy, { status, claimed: provenance.claimed });
  return folded !== twin && table.put([[folded, twin]]);
}
