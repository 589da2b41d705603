/** Where a link with somebody's game in it leads: to a race, its result or a review. */
import { load } from '../../download.js';
import { isUnfinished } from '../../store/game.js';
import { keepReplay, recognise } from '../../store/replays.js';
import { watchedReplay } from '../../store/watched.js';
import { replaysOfChallenge } from './challenge-link.js';
import { offerRace } from './offer.js';
import { racesAgainst } from './seen.js';
import { canRace } from './starting-line.js';

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../router.js').Visit} Visit
 */

/** @type {(app: App, visit: Visit, sealed: string) => Promise<void>} */
export async function openChallenge(app, visit, sealed) {
  const replays = await replaysOfChallenge(sealed, visit.signal);
  if (replays.length === 1) return openReplay(app, visit, replays[0]);
  return (await load(import('./page.js'))).openRacePage(app, visit, replays);
}

/** @type {(app: App, visit: Visit, replay: import('../../store/game.js').SavedGame) => Promise<void>} */
export async function openReplay(app, visit, replay) {
  const { game: known, twin } = await recognise(replay);
  // A friend may have the player's name, so only a game that is here already counts as theirs.
  const isRival = canRace(known) && !twin?.provenance.own && !visit.handoff;
  const races = isRival ? await racesAgainst(known) : [];
  visit.signal.throwIfAborted();
  const race = races.find(isUnfinished) ?? races.at(0);
  if (race) return app.play({ ...race, flagMode: app.session.flagMode });
  if (isRival && !twin?.provenance.claimed && watchedReplay()?.id !== known.id) return offerRace(app, visit, known);
  const { showReview } = await load(import('../review/place.js'));
  await showReview(app, visit, { record: (await keepReplay(replay)).game });
}
