/** The switch by which a player says that one replay is theirs. */
import { wordsFrom } from '../../language.js';
import { claim } from '../../store/replays.js';
import { switchField, withAbout } from '../../ui/fields.js';
import { guarded } from '../../ui/notices.js';

const t = wordsFrom('review');

/** @param {import('../../store/provenance.js').GameRecord} replay */
export function claimSwitch({ id, provenance }) {
  const answer = guarded((/** @type {boolean} */ isOwn) => claim((replay) => replay.id === id, isOwn));
  return withAbout(switchField(t('review.claim'), provenance.claimed, answer), t('review.claim.about'));
}
