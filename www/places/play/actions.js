/** What can be done with a game from its result, its review and the menu. */
import { load } from '../../download.js';
import { fill } from '../../ui/dom.js';
import { guarded } from '../../ui/notices.js';

/**
 * @param {import('../../app.js').App} app
 * @param {{ explainLoss?: boolean }} [options]
 */
export const reviewGame = ({ router, session }, options) =>
  router.go(`#review=${session.id}`, { record: session.saved, ...options });

/** @param {import('../../app.js').App} app whose game was played on from a review */
export const backToReview = ({ router, session: { saved } }) =>
  router.go(`#review=${saved.review?.id}`, { at: saved.review?.at });

/**
 * Puts the link to a game's mistakes into `slot`, if it has any. The link is optional, so a failure is ignored.
 * @type {(app: import('../../app.js').App, record: import('../../store/provenance.js').GameRecord, slot: HTMLElement, panel: AbortSignal) => void}
 */
export function offerMistakes(app, record, slot, panel) {
  load(import('../learn/offer.js'))
    .then(async ({ mistakesLink }) => fill(slot, await mistakesLink(app, record, panel)))
    .catch(() => {});
}

export const shareGame = guarded(async (/** @type {import('../../app.js').App} */ app) =>
  (await app.load(import('../../share/panel.js'))).openShare(app.board),
);
