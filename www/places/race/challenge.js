/** The ways to a challenge. Every win offers one, so what sends it is fetched only when it is taken. */
import { wordsFrom } from '../../language.js';
import { guarded } from '../../ui/notices.js';
import { link } from '../../widgets/dom.js';
import { canRace } from './starting-line.js';

const t = wordsFrom('play');

/** @typedef {import('../../app.js').App} App */

export const challengeWith = guarded(
  async (/** @type {App} */ app, /** @type {import('../../store/provenance.js').GameRecord} */ record) =>
    (await app.load(import('./send.js'))).sendChallenge(record),
);

/** @param {App} app whose game has ended. The result of a race has its own way to send it. */
export function challengeLink(app) {
  const { saved, state } = app.session;
  const isOffered =
    state.status === 'won' && !saved.ghost && !saved.provenance.match && !saved.review && canRace(saved);
  return isOffered && link(t('race.challenge'), () => challengeWith(app, saved));
}
