/** Playing on from a move of a review, as practice, and the way back to that move. */
import { languageEvents, wordsFrom } from '../../language.js';
import { newSavedGame, savedGameOf } from '../../store/saved-game.js';
import { keepTabGame } from '../../store/tab.js';
import { button, byId, fill, focusBoard } from '../../ui/dom.js';
import '../../ui/later-styles.js';
import { nudge } from '../../ui/notices.js';
import { backToReview } from '../play/actions.js';

const t = wordsFrom('review');

/** @type {(app: import('../../app.js').App, record: import('../../store/provenance.js').GameRecord, timeline: import('./timeline.js').Timeline) => void} */
export function playOn(app, record, { model, state, at, clock }) {
  // The history does not keep an unfinished replay, and the way back has to find it.
  if (!record.provenance.own) keepTabGame('replay', savedGameOf(record));
  const standing = { clockMs: Math.floor(clock.ms), flagMode: app.session.flagMode, review: { id: record.id, at } };
  app.play(newSavedGame(model.rewound(state.moves), { origin: 'retried', assisted: true }, standing));
  focusBoard();
  nudge(t('review.playing-on', { n: at + 1 }), 3000);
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
  languageEvents.on('translated', show, life);
  life.addEventListener('abort', show);
  show();
}
