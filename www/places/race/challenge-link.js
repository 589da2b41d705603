/** A challenge as a link: one run, or that and its answer, with the score before this round. */
import * as v from 'valibot';
import { inspect } from '../../engine/core.js';
import { hasSeenBoard, replaySave } from '../../share/links.js';
import { LINE, listOf, packedFragment, unpack } from '../../share/packed.js';
import { makeReplay, ownNames } from '../../store/replays.js';
import { between, textThat } from '../../store/schemas.js';
import { settings } from '../../store/settings.js';
import { LONGEST_LINE, plainLine } from '../../words/user-text.js';
import { scoreOf } from './outcome.js';
import { boardKey, canRace } from './starting-line.js';

/** @typedef {import('../../store/provenance.js').GameRecord} GameRecord */

const RUN = v.object({
  save: textThat((save) => canRace({ save })),
  player: LINE,
  assisted: v.boolean(),
  knownBoard: v.boolean(),
});
const POINTS = between(0, 1_000_000);
/** Its runs are on one board. */
const CHALLENGE = v.object({
  runs: v.pipe(
    listOf(RUN, 1, 2),
    v.check((runs) => new Set(runs.map(({ save }) => boardKey(save))).size === 1),
  ),
  score: listOf(POINTS, 2, 2),
  isSettled: v.optional(v.boolean()),
});

/** @param {GameRecord} record */
const runInLink = ({ save, provenance }) => ({
  save: inspect(save, replaySave),
  player: plainLine(provenance.own ? settings.playerName : (provenance.player ?? ''), LONGEST_LINE),
  assisted: provenance.assisted,
  knownBoard: hasSeenBoard(provenance),
});

/** @type {(records: GameRecord[], match: import('./outcome.js').Match) => Promise<string>} The challenger's run and match come first. */
export const challengeFragment = (records, match) =>
  packedFragment('challenge', { runs: records.map(runInLink), score: scoreOf(match), isSettled: match?.isSettled });

/** @type {(sealed: string, signal: AbortSignal) => Promise<import('../../store/game.js').SavedGame[]>} The challenger's first. */
export async function replaysOfChallenge(sealed, signal) {
  const [{ runs, score, isSettled }, isOwnName] = await Promise.all([unpack(sealed, CHALLENGE, signal), ownNames()]);
  return runs.map(({ save, ...facts }, at) =>
    makeReplay(save, {
      ...facts,
      player: facts.player || null,
      origin: 'shared',
      claimed: isOwnName(facts.player),
      match: { rival: null, wins: score[at], losses: score[1 - at], isSettled },
    }),
  );
}
