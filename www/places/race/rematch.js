/** A match goes on: a fresh board like the last, which the player clears and sends. */
import { Game, inspect } from '../../engine/core.js';
import { paragraph } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { optionsFor } from '../../play/options.js';
import { newSavedGame } from '../../store/game.js';
import { notify, nudge } from '../../ui/notices.js';
import { focusBoard } from '../../ui/page.js';
import { scoreOf } from './outcome.js';
import { nameOf, scoreInWords } from './runs.js';

const t = wordsFrom('race');

/**
 * @param {import('../../app.js').App} app
 * @param {string} save of a game on the last board
 * @param {string | null} rival
 * @param {number[]} score the player's points first
 * @param {import('../../play/session.js').Fate} [fate] of the game on the board
 */
export function startRematch(app, save, rival, score, fate) {
  const rules = inspect(save, (game) => ({ ...game.options(), seed: undefined }));
  // A file does not say how its board was dealt, and so passes for one whose first click can lose.
  const game = new Game(rules.deal === 'random' ? optionsFor(rules) : rules);
  const match = { rival, wins: score[0], losses: score[1] };
  app.play(newSavedGame(game, { match }, { flagMode: app.session.flagMode }), fate);
  focusBoard();
  const words = paragraph(scoreInWords([t('race.you'), nameOf(rival)], score), t('race.rematch-begin'));
  nudge(words, 5000, { followsOn: true });
}

/** @param {import('../../app.js').App} app whose player wants a new game. Until a rematch is won, that is another board. */
export function restartRematch(app) {
  const { saved, state } = app.session;
  const { match } = saved.provenance;
  if (state.status !== 'won') return startRematch(app, saved.save, match?.rival ?? null, scoreOf(match), 'given-up');
  app.newGame();
  notify(t('race.left'), { action: [t('game.go-back'), () => app.play(saved)] });
}
