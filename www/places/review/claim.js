/** The switch by which a player says that an imported replay is theirs, so that Learn may use it. */
import { wordsFrom } from '../../language.js';
import { isClaimed, switchClaim } from '../../store/learning.js';
import { switchField, withAbout } from '../../ui/fields.js';

const t = wordsFrom('review');

/** @param {{ id: string }} replay */
export function claimSwitch(replay) {
  const claim = (/** @type {boolean} */ isOwn) => isOwn === isClaimed(replay) || switchClaim(replay);
  return withAbout(switchField(t('review.claim'), isClaimed(replay), claim), t('review.claim.about'));
}
