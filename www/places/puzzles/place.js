/** Puzzles: the one of a tier that waits, or else the next. */
import { SHAPES } from '../../board/shapes/all.js';
import { load } from '../../download.js';
import { Game, inspect } from '../../engine/core.js';
import { wordsFrom } from '../../language.js';
import { isTouched, newSavedGame } from '../../store/game.js';
import { unfinishedGames, unlessDamaged } from '../../store/games.js';
import { placeOf } from '../../store/provenance.js';
import { changeSettings, settings } from '../../store/settings.js';
import { notify, nudge } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';
import { takePuzzle } from './supply.js';

const t = wordsFrom('play');

/**
 * @typedef {import('./supply.js').PuzzleKind} PuzzleKind
 * @typedef {import('../../store/game.js').SavedGame} SavedGame
 * @typedef {Partial<PuzzleKind> & { isNext?: boolean }} Handoff `isNext` gives up the one on the board, if that is unfinished.
 */

/** @type {(live: SavedGame[], kind: PuzzleKind) => SavedGame | undefined} */
export const waitingPuzzle = (live, { tier, shape }) =>
  live.find(
    (game) =>
      game.provenance.origin === 'puzzle' &&
      !game.provenance.series &&
      game.provenance.tier === tier &&
      unlessDamaged(game) &&
      inspect(game.save, (loaded) => loaded.state().shape === shape),
  );

/** @param {SavedGame['provenance']} provenance */
export const isEndless = (provenance) => placeOf(provenance) === 'puzzles' && !provenance.series;

/** @type {(session: import('../../play/session.js').Session) => PuzzleKind} That of the puzzle on the board, or the one last chosen. */
export function usualKind({ provenance, state }) {
  const isOnBoard = isEndless(provenance);
  const tier = /** @type {PuzzleKind['tier']} */ ((isOnBoard && provenance.tier) || settings.puzzleTier || 1);
  return {
    tier,
    shape: isOnBoard ? state.shape : (SHAPES.find((shape) => shape === settings.puzzleShape) ?? 'square'),
  };
}

/** @type {import('../../app.js').Place} */
export async function openPuzzles(app, { handoff, signal }) {
  const { session } = app;
  const { isNext, ...chosen } = /** @type {Handoff} */ (handoff ?? {});
  const isHere = placeOf(session.provenance) === 'puzzles';
  if (isHere && !chosen.tier && !isNext) return app.router.goHome();
  const { series } = session.provenance;
  if (series && isNext) return (await load(import('./series.js'))).goToNext(app, series.id, series.number, signal);
  const kind = { ...usualKind(session), ...chosen };
  const isFirstVisit = settings.puzzleTier === 0 && !chosen.tier;
  const givesUp = Boolean(isNext) && session.provenance.origin === 'puzzle' && !session.isOver;
  const game =
    (!givesUp && waitingPuzzle(await unfinishedGames(), kind)) ||
    newSavedGame(Game.load(await takePuzzle(kind, signal)), { origin: 'puzzle' }, { flagMode: session.flagMode });
  signal.throwIfAborted();
  const left = session.saved;
  changeSettings({ puzzleTier: kind.tier, puzzleShape: kind.shape });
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
