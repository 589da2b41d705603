/** Tells the player when another game comes onto the board, and where the last one went. */
import { commaList, paragraph } from '../format.js';
import { t } from '../language.js';
import { captionOf } from '../places/play/source.js';
import { shapeName } from '../play/names.js';
import { isUnfinished } from '../store/game.js';
import { placeOf } from '../store/provenance.js';
import { announce, notify } from '../ui/notices.js';

/** Speed players restart all the time, so only a game this long gets the offer to come back. */
const LONG_GAME = { ms: 20_000, moves: 50 };

/** @param {import('../app.js').App} app */
export function tellGameChanges(app) {
  const { session } = app;
  let withdrawOffer = () => {};
  const kindOfGame = () => JSON.stringify(session.options, ['width', 'height', 'mines', 'shape', 'deal', 'fairness']);
  let previousKind = kindOfGame();
  session.on('replaced', (left) => {
    const isOtherKind = previousKind !== kindOfGame() || ['shared', 'imported'].includes(session.provenance.origin);
    previousKind = kindOfGame();
    const { width, height, mines } = session.options;
    const said = session.inProgress ? 'said.resumed' : session.state.puzzle ? 'said.new-puzzle' : 'said.new-game';
    const { name, note } = captionOf(session.options, session.provenance);
    const title = commaList(name, note, shapeName(session.state));
    // A short date may end in a stop of its own.
    announce(paragraph(title && title.replace(/\.$/, '') + t('stop'), t(said, { width, height, mines })));
    if (left.id === session.id) return;
    withdrawOffer();
    const isWaiting = left.ownMoves > 0 && isUnfinished(left);
    const isLong = left.clockMs >= LONG_GAME.ms || left.ownMoves >= LONG_GAME.moves;
    // The bar of places leads back to it, or the review does.
    const isOnePressAway =
      placeOf(session.provenance) !== 'play' || left.provenance.origin === 'puzzle' || session.saved.review;
    if (!isWaiting || isOnePressAway || !(isLong || isOtherKind)) return;
    withdrawOffer = notify(t('game.left'), { action: [t('game.go-back'), () => app.resume(left)] });
  });
  session.on('moved', () => withdrawOffer());
}
