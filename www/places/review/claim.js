/** The switch by which a player says that an imported replay is theirs, so that Learn may use it. */
import { wordsFrom } from '../../language.js';
import { addLearning, forgetGames, learning } from '../../store/learning.js';
import { switchField, withAbout } from '../../ui/fields.js';

const t = wordsFrom('review');

/** @param {{ id: string }} replay */
export const isClaimed = ({ id }) => learning().claimed.includes(id);

/** @param {{ id: string }} replay */
export function claimSwitch({ id }) {
  const claim = (/** @type {boolean} */ isOwn) =>
    isOwn ? addLearning({ claimed: [id] }) : forgetGames((other) => other === id);
  return withAbout(switchField(t('review.claim'), isClaimed({ id }), claim), t('review.claim.about'));
}
