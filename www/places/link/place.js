/** A link is the way to another place: a board, a replay, a challenge, a set of puzzles, a day, or a position. */
import { load } from '../../download.js';
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { readLink, splitAnswer } from '../../game/read-link.js';
import { openFile, playBoard } from '../../share/open.js';
import { replayOfLink } from '../../share/replay-in.js';
import { triesAt } from '../../store/day-results.js';
import { ownNames } from '../../store/replays.js';
import { openDay } from '../daily/place.js';
import { dayOfBoard } from '../daily/recognise.js';
import { spoilRacesOn } from '../race/seen.js';

/** @type {import('../../app.js').Place} */
export async function openLink(app, visit) {
  const { address, signal } = visit;
  // Chat programs escape parts of a link, and leave a sentence's full stop on its end.
  const mend = () => runJob('findLink', [new TextEncoder().encode(address)], { signal });
  const fragment = address.startsWith('?') || readLink(address) ? address : ((await mend()) ?? '');
  const [bare, view] = splitAnswer(fragment);
  if (/^(\?|#position=)/.test(bare)) return openFile(app, new File([bare], ''), signal, view);
  const link = readLink(fragment);
  if (!link) throw failure('damaged-link');
  if ('day' in link) return openDay(app, visit, link.day, link.kind);
  if (link.kind === 'board') return openBoard(app, visit, link.save);
  if (link.kind === 'set') return (await load(import('../sets/place.js'))).openSetLink(app, visit, link.sealed);
  const [race, isOwnName] = await Promise.all([load(import('../race/place.js')), ownNames()]);
  return link.kind === 'replay'
    ? race.openReplay(app, visit, replayOfLink(link, isOwnName))
    : race.openChallenge(app, visit, link.sealed);
}

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit, save: string) => Promise<void>} */
async function openBoard(app, visit, save) {
  await spoilRacesOn(app.session, save);
  const day = await dayOfBoard(save, visit.signal);
  // To play a day's board as any other would spoil it.
  const isUnplayed = day && (await triesAt(day, 'daily')).length === 0;
  return isUnplayed ? openDay(app, visit, day, 'daily') : playBoard(app, save, 'shared', null, visit.signal);
}
