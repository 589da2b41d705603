/**
 * The one merge, for whenever copies of a game meet: from tabs, the journal, backups and earlier releases. Its result
 * depends only on which copies there are, and not on their order or on how often one comes.
 */
import { inspect, intoSave } from '../engine/core.js';
import { isFresh, withHelpOf } from './provenance.js';

/** @typedef {import('./game.js').SavedGame} SavedGame */

/** A game that was continued in several ways has a row for each. All but one are branches: `ID!1`, `ID!2` and so on. */
export const BRANCH = '!';

/** @param {string} id of a game or one of its branches */
export const trunkOf = (id) => id.split(BRANCH)[0];

/**
 * A comparison for `sort`, by the first key that differs.
 * @template Item
 * @param {(item: Item) => (string | number | boolean)[]} keysOf
 * @returns {(a: Item, b: Item) => number}
 */
export const byKeys = (keysOf) => (a, b) => {
  const [ours, theirs] = [keysOf(a), keysOf(b)];
  const at = ours.findIndex((key, index) => key !== theirs[index]);
  return at < 0 ? 0 : ours[at] < theirs[at] ? -1 : 1;
};

/** @type {(a: SavedGame, b: SavedGame) => number} */
const byProgress = byKeys((game) => [
  game.endStamp !== null,
  game.moves,
  game.stamp,
  game.clockMs,
  game.status,
  game.save,
]);
/** @type {(a: SavedGame, b: SavedGame) => number} Any order would do for those that have not ended. */
const byEnding = byKeys((game) => [game.endStamp ?? Number.POSITIVE_INFINITY, game.save]);
/** @type {(a: NonNullable<SavedGame['giveUp']>, b: NonNullable<SavedGame['giveUp']>) => number} */
const byStamp = byKeys(({ stamp, group }) => [stamp, group]);

/** @param {SavedGame[]} copies */
const firstGiveUp = (copies) => copies.flatMap(({ giveUp }) => giveUp ?? []).sort(byStamp)[0] ?? null;

/** @type {(one: SavedGame, other: SavedGame) => boolean} Whether one of two copies only continues the other. */
export function isSameLineOfPlay(one, other) {
  const moves = Math.min(one.moves, other.moves);
  const startOf = (/** @type {SavedGame} */ { save }) => inspect(save, (game) => intoSave(game.rewound(moves)));
  return moves === 0 || one.save === other.save || startOf(one) === startOf(other);
}

/** @type {(one: SavedGame, other: SavedGame) => SavedGame} Of two on the same line: the further, with the facts of both. */
export function joinCopies(one, other) {
  const [behind, ahead] = [other, one].sort(byProgress);
  const provenance = withHelpOf(ahead.provenance, behind.provenance);
  return { ...ahead, id: one.id, provenance, giveUp: firstGiveUp([one, other]) };
}

/**
 * The rows of one game, from all its copies and branches. Each line of play stays, at its furthest. The first to end
 * keeps the id, and the others are retries, since each shows the mines of the rest.
 * @param {SavedGame[]} copies
 * @returns {SavedGame[]}
 */
export function mergeCopies(copies) {
  /** @type {SavedGame[]} */
  const lines = [];
  for (const copy of copies.toSorted(byProgress).reverse()) {
    if (!lines.some((line) => isSameLineOfPlay(line, copy))) lines.push(copy);
  }
  const id = trunkOf(copies[0].id);
  const assisted = copies.some(({ provenance }) => provenance.assisted);
  // A branch's own origin says only that it is a branch.
  const onTrunk = copies.filter((copy) => copy.id === id).map(({ provenance }) => provenance);
  const { origin } = onTrunk.length > 0 ? onTrunk.reduce(withHelpOf) : lines[0].provenance;
  // A branch that comes before its trunk stays a branch, or the trunk would be taken for a retry.
  const first = onTrunk.length > 0 ? 0 : 1;
  return lines.sort(byEnding).map((line, at) => ({
    ...line,
    id: first + at === 0 ? id : id + BRANCH + (first + at),
    provenance: { ...line.provenance, assisted, origin: first + at > 0 && isFresh(origin) ? 'retried' : origin },
    giveUp: at === 0 ? firstGiveUp(copies) : null,
  }));
}
