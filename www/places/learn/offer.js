/** The link from a review to the game's mistakes, if it has any. */
import { wordsFrom } from '../../language.js';
import { link } from '../../widgets/dom.js';
import { MAX_CELLS_UNASKED, studyGame } from './feed.js';

const t = wordsFrom('learn');

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/provenance.js').GameRecord} record
 * @param {AbortSignal} signal
 */
export async function mistakesLink({ router, board }, record, signal) {
  if (board.source.state.shape !== 'square') return false;
  const open = () => router.go(`#mistakes=${record.id}`, { record });
  if (board.source.state.tiles.length > MAX_CELLS_UNASKED) return link(t('mistakes.look'), open);
  const { length } = await studyGame(record, { signal, canWait: true });
  return length > 0 && link(t('mistakes.practise', { n: length }), open);
}
