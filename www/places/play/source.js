/** The player's game, as a source for the board. */
import { shortDay, t } from '../../language.js';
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
  let waitingPresses = 0;
  async function hint() {
    const presses = ++waitingPresses;
    const { askForHint } = await app.load(import('../../coach/hint.js')).finally(() => {
      if (presses === waitingPresses) waitingPresses = 0;
    });
    if (session.isOver) return reviewGame(app, { explainLoss: session.state.status === 'lost' });
    askForHint(app);
    // It has overtaken the first press, which was still waiting for the script.
    if (presses > 1) askForHint(app);
  }
  return {
    get model() {
      return session.game;
    },
    get state() {
      return session.state;
    },
    get caption() {
      const { day } = session.provenance;
      if (day) return { level: session.options, name: t('daily.short'), note: shortDay(day) };
      return { level: session.options };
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
