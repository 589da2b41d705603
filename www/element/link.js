/** What an element shows for a link of ours. */
import { load } from '../download.js';
import { inspect, intoSave } from '../engine/core.js';
import { failure } from '../failure.js';
import { today } from '../game/days.js';
import { readLink, splitAnswer } from '../game/read-link.js';
import { wordsWith } from '../words/parts.js';
import { gameContent } from './game.js';

const wordsOn = wordsWith('element', 'jobs');

/** @param {string} save */
function savedContent(save) {
  const isPuzzle = inspect(save, (game) => game.state().puzzle !== null);
  return gameContent(
    () => save,
    ({ board }) => isPuzzle && wordsOn(board).t('element.puzzle'),
  );
}

/** @type {(link: string, signal: AbortSignal) => Promise<import('./view.js').Content>} The link may be its fragment alone. */
export async function linkContent(link, signal) {
  const given = link.replace(/^[^#]*/, '').trim();
  const [fragment, view] = splitAnswer(/^#daily(-puzzle)?$/.test(given) ? `${given}=${today()}` : given);
  if (fragment.startsWith('#position=')) return (await load(import('./position.js'))).positionContent(fragment, view);
  if (fragment.startsWith('#puzzle='))
    return savedContent((await load(import('../game/path.js'))).pathPuzzle(fragment).save);
  const read = readLink(fragment);
  if (read?.kind === 'board') return savedContent(read.save);
  if (read?.kind === 'replay') return (await load(import('./replay.js'))).replayContent(read);
  if (!read || !('day' in read))
    throw failure(!read && /^#(board|replay)=/.test(fragment) ? 'damaged-link' : 'not-embeddable');
  const { checkIsOut, dailyGame } = await load(import('../game/daily-game.js'));
  checkIsOut(read.day);
  return savedContent(intoSave(await dailyGame(read.day, read.kind, signal)));
}
