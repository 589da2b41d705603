/** What the page makes of a replay that it has read. */
import { makeReplay } from '../store/replays.js';
import { readLink } from './links.js';

/**
 * The replay that a file holds, if it is one. A game from Tatham's Mines is none: it was saved to be played on.
 * @type {(reading: import('./reading.js').Reading, isOwnName: (name: string | null) => boolean) => import('../store/game.js').SavedGame | null}
 */
export function replayIn(reading, isOwnName) {
  if ('link' in reading) {
    const link = readLink(reading.link);
    return link?.kind === 'replay'
      ? makeReplay(link.save, { ...link, origin: 'shared', claimed: isOwnName(link.player) })
      : null;
  }
  if (!('content' in reading) || reading.content.kind !== 'replay' || reading.content.format === 'tatham') return null;
  const { save, player, playedAt, assisted, knownBoard, bbbvRange } = reading.content;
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
