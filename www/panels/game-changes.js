/** Tells the player when another game comes onto the board, and where the last one went. */
import { t } from '../language.js';
import { gameEvents, MAX_UNFINISHED, storedGame } from '../store/games.js';
import { hasEnded } from '../store/saved-game.js';
import { announce, notify } from '../ui/notices.js';

/** Speed players restart all the time, so only a game this long gets the offer to come back. */
const WORTH_MENTIONING_MS = 20_000;

/** @param {import('../app.js').App} app */
export function tellGameChanges(app) {
  const { session } = app;
  let withdrawOffer = () => {};
  const kindOfGame = () => JSON.stringify(session.options, ['width', 'height', 'mines', 'deal']);
  let previousKind = kindOfGame();
  session.on('replaced', (left) => {
    const isOtherKind = previousKind !== kindOfGame() || ['shared', 'imported'].includes(session.provenance.origin);
    previousKind = kindOfGame();
    const { width, height, mines } = session.options;
    announce(t(session.inProgress ? 'said.resumed' : 'said.new-game', { width, height, mines }));
    if (left.id === session.id) return;
    withdrawOffer();
    const isWaiting = left.ownMoves > 0 && !hasEnded(storedGame(left.id) ?? left) && storedGame(left.id);
    if (!isWaiting || (left.clockMs < WORTH_MENTIONING_MS && !isOtherKind)) return;
    withdrawOffer = notify(t('game.left'), { action: [t('game.go-back'), () => app.resume(left)] });
  });
  session.on('moved', () => withdrawOffer());
  gameEvents.on('dropped', () => notify(t('unfinished.dropped', { n: MAX_UNFINISHED }), { outlives: true }));
}
