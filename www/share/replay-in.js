/** What the page makes of a replay that it has read. */

import { readLink } from '../game/read-link.js';
import { makeReplay } from '../store/replays.js';

/** @typedef {import('../store/game.js').SavedGame} SavedGame */
/** @typedef {(name: string | null) => boolean} IsOwnName */

/** @param {import('../engine/readers.js').FileContent} content A game from Tatham's Mines is none: it was saved to be played on. */
export const isReplay = ({ kind, format }) => kind === 'replay' && format !== 'tatham';

/** @type {(link: import('../game/read-link.js').Link & { kind: 'replay' }, isOwnName: IsOwnName) => SavedGame} */
export const replayOfLink = (link, isOwnName) =>
  makeReplay(link.save, { ...link, origin: 'shared', claimed: isOwnName(link.player) });

/** @type {(reading: import('./reading.js').Reading, isOwnName: IsOwnName) => SavedGame | null} Null if the file holds none. */
export function replayIn(reading, isOwnName) {
  const link = 'link' in reading ? readLink(reading.link) : null;
  if (link?.kind === 'replay') return replayOfLink(link, isOwnName);
  return 'content' in reading && isReplay(reading.content) ? replayOfFile(reading.content, isOwnName) : null;
}

/** @type {(content: import('../engine/readers.js').FileContent, isOwnName: IsOwnName) => SavedGame} */
export function replayOfFile({ save, player, playedAt, assisted, knownBoard, bbbvRange }, isOwnName) {
  return makeReplay(String(save), {
    origin: 'imported',
    player,
    claimed: isOwnName(player),
    // A date without a time zone is read as one on this device's clock.
    startedAt: playedAt ? Date.parse(playedAt) : null,
    assisted: Boolean(assisted),
    knownBoard: Boolean(knownBoard),
    bbbvRange: bbbvRange ?? undefined,
  });
}
