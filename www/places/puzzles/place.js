/** Puzzles: the one of a tier that waits, or else the next. */
import { Game } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { isTouched, newSavedGame } from '../../store/game.js';
import { unfinishedGames, unlessDamaged } from '../../store/games.js';
import { placeOf } from '../../store/provenance.js';
import { changeSettings, settings } from '../../store/settings.js';
import { focusBoard } from '../../ui/dom.js';
import { notify, nudge } from '../../ui/notices.js';
import { takePuzzle } from './supply.js';

const t = wordsFrom('play');

/**
 * @typedef {import('../../engine/core.js').Tier} Tier
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 * @typedef {{ tier?: Tier, isNext?: boolean }} Handoff `isNext` gives up the one on the board, if that is unfinished.
 */

/** @type {(live: SavedGame[], tier: number) => SavedGame | undefined} */
export const waitingPuzzle = (live, tier) =>
  live.find((game) => game.provenance.origin === 'puzzle' && game.provenance.tier === tier && unlessDamaged(game));

/** @type {(session: import('../../play/session.js').Session) => Tier} That of the puzzle on the board, or the one last chosen. */
export const usualTier = ({ provenance }) =>
  /** @type {Tier} */ ((placeOf(provenance) === 'puzzles' && provenance.tier) || settings.puzzleTier || 1);

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openPuzzles(app, { handoff, signal }) {
  const { session } = app;
  const { tier: chosen, isNext } = /** @type {Handoff} */ (handoff ?? {});
  const isHere = placeOf(session.provenance) === 'puzzles';
  if (isHere && !chosen && !isNext) return app.router.goHome();
  const tier = chosen ?? usualTier(session);
  const isFirstVisit = settings.puzzleTier === 0 && !chosen;
  const givesUp = Boolean(isNext) && session.provenance.origin === 'puzzle' && !session.isOver;
  const game =
    (!givesUp && waitingPuzzle(await unfinishedGames(), tier)) ||
    newSavedGame(Game.load(await takePuzzle(tier, signal)), { origin: 'puzzle' }, { flagMode: session.flagMode });
  signal.throwIfAborted();
  const left = session.saved;
  changeSettings({ puzzleTier: tier });
  app.play(game, givesUp ? 'given-up' : 'live');
  focusBoard();
  if (givesUp && isTouched(left)) offerToGoBack(app, left);
  if (isFirstVisit) nudge(t('daily.begin-puzzle'), 5000, { followsOn: true });
}

/** @type {(app: import('../../app.js').App, skipped: SavedGame) => void} */
function offerToGoBack(app, skipped) {
  const { session } = app;
  const offer = new AbortController();
  const goBack = () => app.play(skipped, 'given-up');
  offer.signal.addEventListener('abort', notify(t('puzzle.skipped'), { action: [t('game.go-back'), goBack] }));
  for (const event of /** @type {const} */ (['moved', 'replaced']))
    session.on(event, () => offer.abort(), offer.signal);
}
