/** A link is the way to another place: a board to play, a replay to review, a day's board or puzzle, or a position. */
import { load } from '../../download.js';
import { inspect } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { levelSize } from '../../play/levels.js';
import { readLink, replaySave } from '../../share/links.js';
import { openFile, playBoard } from '../../share/open.js';
import { ifReachable } from '../../store/database.js';
import { entriesOf, recordOf } from '../../store/game.js';
import { withWaiting } from '../../store/games.js';
import { allTotals, keepReplay, latestGames } from '../../store/history.js';
import { replayRecord } from '../../store/provenance.js';
import { watchedReplay } from '../../store/tab.js';
import { openDay } from '../daily/place.js';
import { offerRace } from '../race/offer.js';
import { canRace } from '../race/start.js';

/** A player who tries their own link does so soon after the game. */
const RECENT_GAMES = 50;

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openLink(app, visit) {
  const { address, signal } = visit;
  // Chat programs escape parts of a link, and leave a sentence's full stop on its end.
  const mend = () => runJob('findLink', [new TextEncoder().encode(address)], { signal });
  const fragment = address.startsWith('?') || readLink(address) ? address : ((await mend()) ?? '');
  if (/^(\?|#position=)/.test(fragment)) return openFile(app, new File([fragment], ''), signal);
  const link = readLink(fragment);
  if (!link) throw failure('damaged-link');
  if ('day' in link) return openDay(app, visit, link.day, link.kind);
  if (link.kind === 'board') return playBoard(app, link.save, 'shared', null, signal);
  const [{ showReview }, own] = await Promise.all([load(import('../review/place.js')), findOwnGame(link.save)]);
  const record =
    own ?? replayRecord(link.save, { origin: 'shared', assisted: link.assisted, knownBoard: link.knownBoard });
  signal.throwIfAborted();
  if (!own && !visit.handoff && canRace(record) && watchedReplay()?.id !== record.id)
    return offerRace(app, visit, record);
  if (!own) keepReplay(record);
  await showReview(app, visit, { record });
}

/**
 * The player's own game, if the replay is of that: the history holds it already.
 * @param {string} save
 */
async function findOwnGame(save) {
  const { timeMs, level } = inspect(save, (game) => ({ ...game.summary(), level: levelSize(game.options()) }));
  const mayHold = (/** @type {import('../../store/totals.js').Totals} */ { rules }) =>
    rules.daily || rules.tier !== undefined || levelSize(rules) === level;
  const lookingUp = allTotals().then((all) =>
    Promise.all(all.filter(mayHold).map(({ group }) => latestGames(group, RECENT_GAMES))),
  );
  const latest = (await ifReachable(lookingUp))?.flatMap(({ entries }) => entries) ?? [];
  const alike = [...latest, ...entriesOf(withWaiting([]))].filter((entry) => entry.timeMs === timeMs).map(recordOf);
  /** @param {import('../../store/provenance.js').GameRecord} game */
  function isSame(game) {
    try {
      return game.provenance.own && inspect(game.save, replaySave) === save;
    } catch {
      return false;
    }
  }
  return alike.find(isSame);
}
