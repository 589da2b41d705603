/** Playing on from a move of a review, as practice, and the way back to that move. */
import { pageWords, wordsFrom } from '../../language.js';
import { freshGame } from '../../play/next-game.js';
import { newSavedGame } from '../../store/game.js';
import { findGame, unlessDamaged } from '../../store/games.js';
import { noteWatched } from '../../store/watched.js';
import { byId, focusBoard } from '../../ui/page.js';
import { button, fill } from '../../widgets/dom.js';
import '../../ui/later-styles.js';
import { nudge } from '../../ui/notices.js';
import { backToReview } from '../play/actions.js';

const t = wordsFrom('review');

/** @type {(app: import('../../app.js').App, record: import('../../store/provenance.js').GameRecord, timeline: import('../../game/timeline.js').Timeline) => void} */
export function playOn(app, record, { model, state, at, clock }) {
  if (!record.provenance.own) noteWatched(record);
  const { id: ownGame, flagMode } = app.session;
  const standing = { clockMs: Math.floor(clock.ms), flagMode, review: { id: record.id, at, ownGame } };
  app.play(newSavedGame(model.rewound(state.moves), { origin: 'retried', assisted: true }, standing));
  focusBoard();
  nudge(t('review.playing-on', { n: at + 1 }), 3000);
}

/** @param {import('../../app.js').App} app Gives the game that practice has taken the place of, if it has. */
export async function gameBehindPractice({ session }) {
  const { review, flagMode } = session.saved;
  if (!review) return undefined;
  const game = review.ownGame && unlessDamaged(await findGame(review.ownGame));
  return game ? { ...game, flagMode } : freshGame(flagMode);
}

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showPracticeBar(app, life) {
  const bar = byId('practice-bar');
  function show() {
    bar.toggleAttribute('hidden', life.aborted || !app.session.saved.review);
    if (!bar.hidden)
      fill(
        bar,
        button(t('review.back'), () => backToReview(app)),
      );
  }
  app.session.on('replaced', show, life);
  pageWords.on('translated', show, life);
  life.addEventListener('abort', show);
  show();
}
