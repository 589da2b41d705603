/** The player's game, as a source for the board. */
import { t } from '../../language.js';
import { consult, priceOfSharing } from '../../play/help.js';

/**
 * @param {import('../../app.js').App} app
 * @param {{ explainLoss?: boolean }} [options]
 */
export const reviewGame = ({ router, session }, options) =>
  router.go(`#review=${session.id}`, { record: session.saved, ...options });

/**
 * @param {import('../../app.js').App} app
 * @returns {import('../../board/source.js').Source}
 */
export function gameSource(app) {
  const { session } = app;
  async function hint() {
    const { askForHint } = await app.load(import('../../coach/hint.js'));
    return session.isOver ? reviewGame(app, { explainLoss: session.state.status === 'lost' }) : askForHint(app);
  }
  return {
    get model() {
      return session.game;
    },
    get state() {
      return session.state;
    },
    get caption() {
      return {
        level: session.options,
        name: session.provenance.day ? t('daily.short') : undefined,
        note: session.noGuess ? t('no-guess') : undefined,
      };
    },
    get clock() {
      const isPaused = session.paused !== 'no';
      return { ms: session.timeMs(), isRunning: session.inProgress && !isPaused, isPaused, isLive: !session.isOver };
    },
    get offers() {
      return {
        play: (/** @type {import('../../engine/core.js').Click} */ click) => session.play(click),
        hint,
        odds: true,
        share: () => ({ record: session.saved, price: priceOfSharing(session) }),
        review: session.isOver ? () => reviewGame(app) : undefined,
        restart: () => app.newGame(),
        pause: session.inProgress ? () => session.setPaused(session.paused === 'no') : undefined,
      };
    },
    consult: (ask) => consult(session, ask),
  };
}
