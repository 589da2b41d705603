/** The two sides of a race, and what is said of them. */
import { inspect } from '../../engine/core.js';
import { paragraph, percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { hasSeenBoard } from '../../share/links.js';
import { isolated } from '../../ui/isolated.js';
import { margin } from '../common/margin.js';
import { scorerOf, winnerOf } from './outcome.js';

const t = wordsFrom('race');

/**
 * @typedef {import('./outcome.js').Run} Run
 * @typedef {import('../../store/provenance.js').GameRecord} GameRecord
 */

/** @param {string | null} player */
export const nameOf = (player) => (player ? isolated(player) : t('race.someone'));

/** @param {import('../../store/game.js').Ghost} ghost Gives its label in a bar or a table. */
export const ghostName = ({ player, own }) =>
  player && !own ? isolated(player) : t(own ? 'race.own-ghost' : 'race.ghost');

/** @type {(record: GameRecord, isYou?: boolean) => Run} */
export const runOf = ({ save, provenance }, isYou = provenance.own) =>
  inspect(save, (game) => {
    const { timeMs, solvedBbbv, bbbv } = game.summary();
    return {
      name: isYou ? t('race.you') : nameOf(provenance.player),
      isYou,
      timeMs: game.state().status === 'won' ? timeMs : null,
      solved: solvedBbbv / bbbv,
      wasHelped: provenance.assisted || game.aids().length > 0,
      hadSeenBoard: hasSeenBoard(provenance),
    };
  });

/** @type {(ghost: import('../../store/game.js').Ghost) => Run} */
export const runOfGhost = (ghost) => ({
  name: ghost.own ? t('race.own-ghost') : nameOf(ghost.player),
  isYou: false,
  timeMs: ghost.times[ghost.steps - 1] ?? null,
  solved: ghost.times.length / ghost.steps,
  wasHelped: Boolean(ghost.wasHelped),
  hadSeenBoard: Boolean(ghost.hadSeenBoard),
});

/** @type {(run: Run, what: 'won' | 'mine' | 'helped' | 'seen') => string} */
const sentenceOn = ({ isYou, name, solved }, what) =>
  t(`race.${what}.${isYou ? 'you' : 'other'}`, { player: name, share: percent(solved) });

/** @param {Run} run What sets it apart from a fair one. */
export const unfairnessOf = (run) =>
  paragraph(run.wasHelped && sentenceOn(run, 'helped'), run.hadSeenBoard && sentenceOn(run, 'seen'));

/** @param {Run[]} runs */
export function headlineOf(runs) {
  const winner = winnerOf(runs);
  return winner ? sentenceOn(winner, 'won') : t(runs[0].timeMs === null ? 'race.both-out' : 'race.tied');
}

/** @param {Run[]} runs The times and their difference, or who hit a mine. */
export function marginInWords(runs) {
  const [faster, slower] = runs.flatMap(({ timeMs }) => timeMs ?? []).sort((a, b) => a - b);
  if (faster === slower && faster !== undefined) return t('race.both-took', { time: seconds(faster) });
  if (slower !== undefined)
    return t('race.by', { margin: margin(faster, slower), faster: seconds(faster), slower: seconds(slower) });
  return paragraph(
    faster !== undefined && t('race.cleared-in', { time: seconds(faster) }),
    ...runs.map((run) => run.timeMs === null && sentenceOn(run, 'mine')),
  );
}

/** @type {(runs: Run[], match: import('./outcome.js').Match) => string} Why the winner has no point, if so. */
export function fairnessInWords(runs, match) {
  const isPointless = winnerOf(runs) && !scorerOf(runs, match);
  return paragraph(...runs.map(unfairnessOf), match?.isSettled ? t('race.settled') : isPointless && t('race.no-point'));
}

/** @type {(names: string[], score: number[]) => string} */
export const scoreInWords = ([one, other], [ours, theirs]) => t('race.score', { one, other, ours, theirs });
