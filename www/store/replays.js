/** Games that were played elsewhere: keeping each once, and knowing which are the player's. */
import { inspect, isOver } from '../engine/core.js';
import { transact } from './database.js';
import { tellAllTabs } from './events.js';
import { makeSavedGame, verify } from './game.js';
import { GameTable } from './game-table.js';
import { findGames, flushGames, keepGame } from './games.js';
import { withAllGames } from './history.js';
import { findNotes, keepNote } from './notes.js';
import { makeProvenance } from './provenance.js';
import { settings } from './settings.js';
import { nextStamp } from './stamps.js';
import { bestOfTwins, datesOf, replayKeys, twinsOf, withFactsOf } from './twins.js';

/**
 * @typedef {import('./game.js').SavedGame} SavedGame
 * @typedef {Partial<import('./provenance.js').Provenance> & { origin: 'shared' | 'imported', knownBoard: boolean }} Facts
 * What a file or a link says of its game.
 * @typedef {{ game: SavedGame, isNew: boolean }} Kept
 */

/** So many are written at a time, which leaves the page its turns. */
const BATCH = 100;

/** Gives the test of whether a name is the player's: one that they said is, or that they sign their own games with. */
export async function ownNames() {
  const answers = new Map((await findNotes()).flatMap((note) => ('isOwn' in note ? [[note.id, note.isOwn]] : [])));
  return (/** @type {string | null | undefined} */ name) =>
    Boolean(name) && (answers.get(`player:${name}`) ?? name === settings.playerName.trim());
}

/** @type {(save: string, facts: Facts) => SavedGame} It is no row of the history until it is kept. */
export function makeReplay(save, { origin, knownBoard, startedAt = null, ...facts }) {
  const [hasEnded, { timeMs }] = inspect(save, (game) => /** @type {const} */ ([isOver(game.state()), game.summary()]));
  const dates = datesOf(startedAt, timeMs);
  const provenance = makeProvenance({ ...facts, ...dates, origin: knownBoard ? 'retried' : origin, own: false });
  const id = `${origin}-${save.length}-${save.slice(-24)}`;
  // It has no stamp, since to open a file changes nothing that the player has said of its game on any device.
  const game = makeSavedGame({ id, save, provenance });
  return hasEnded ? verify({ ...game, status: 'ended', endStamp: dates.endedAt }) : game;
}

/** @type {(replay: SavedGame, twins: SavedGame[]) => Kept & { twin?: SavedGame }} A game that was deleted comes back. */
function meet(replay, twins) {
  const twin = bestOfTwins(twins);
  if (!twin) return { game: replay, isNew: true };
  // Only a name that was not known here can say anew whose it is.
  const claimed = twin.provenance.claimed || (twin.provenance.player === null && replay.provenance.claimed);
  return { game: withFactsOf(twin, replay, { status: 'ended', claimed }), isNew: twin.status === 'deleted', twin };
}

/** @param {SavedGame} replay Gives it as the history would hold it: as the player's own game, if it is that. */
export async function recognise(replay) {
  const fingerprint = replay.measures?.fingerprint;
  const isTwin = (/** @type {SavedGame} */ { measures }) => measures?.fingerprint === fingerprint;
  return meet(replay, replay.measures ? await findGames((table) => twinsOf(table, replay), isTwin) : []);
}

/** @type {(replay: SavedGame) => Promise<Kept>} The same, and keeps it, unless it is unfinished. */
export async function keepReplay(replay) {
  const { game, twin, isNew } = await recognise(replay);
  if (game.measures && game !== twin) keepGame(game, twin);
  return { game, isNew: isNew && game.measures !== null };
}

/** @type {(replays: SavedGame[]) => Promise<Kept[]>} The same for many finished ones, which the journal could not hold. */
export async function keepReplays(replays) {
  await flushGames();
  return transact('readwrite', async (transaction) => {
    const table = new GameTable(transaction);
    const twins = await Promise.all(replays.map((replay) => twinsOf(table, replay)));
    /** @type {Map<unknown, [game: SavedGame, earlier?: SavedGame]>} By fingerprint, as one may be among them twice. */
    const changes = new Map();
    const kept = replays.map((replay, at) => {
      const change = changes.get(replay.measures?.fingerprint);
      const { game, twin, isNew } = meet(replay, change ? [change[0]] : twins[at]);
      if (game !== twin) changes.set(replay.measures?.fingerprint, [game, change ? change[1] : twin]);
      return { game, isNew };
    });
    await table.put([...changes.values()]);
    return kept;
  });
}

/** Every replay in the history. */
export const allReplays = () => withAllGames('readonly', (table) => table.all(replayKeys(), 'ended'));

/** @param {SavedGame[]} added Whether any is by somebody whom the player has yet to be asked about. */
export async function hasNewName(added) {
  const unclaimed = added.filter(({ provenance }) => !provenance.own && !provenance.claimed);
  if (unclaimed.length === 0) return false;
  const ids = new Set(added.map(({ id }) => id));
  const earlier = new Set((await allReplays()).flatMap(({ id, provenance }) => (ids.has(id) ? [] : provenance.player)));
  return unclaimed.some(({ provenance: { player } }) => player === null || !earlier.has(player));
}

/**
 * Says whether the player played some replays. It is one transaction, so a reload leaves all of them or none changed.
 * @type {(isMeant: (replay: SavedGame) => boolean, claimed: boolean) => Promise<void>}
 */
export async function claim(isMeant, claimed) {
  await withAllGames('readwrite', async (table) => {
    const changing = (await table.all(replayKeys(claimed ? 'other' : 'claimed'), 'ended')).filter(isMeant);
    for (let from = 0; from < changing.length; from += BATCH) {
      const batch = changing.slice(from, from + BATCH);
      await table.put(batch.map((game) => [withFactsOf(game, game, { status: game.status, claimed }), game]));
    }
  });
  tellAllTabs('games', 'history');
}

/** @type {(name: string, isOwn: boolean) => Promise<void>} The answer holds for replays that come later, too. */
export async function claimName(name, isOwn) {
  await claim(({ provenance }) => provenance.player === name, isOwn);
  keepNote({ id: `player:${name}`, stamp: nextStamp(), isOwn });
}
