/** The player's game, as a source for the board. */
import { load } from '../../download.js';
import { t } from '../../language.js';
import { consult, priceOfSharing } from '../../play/help.js';
import { ruleName } from '../../play/names.js';
import { retryOf } from '../../play/next-game.js';
import { placeOf } from '../../store/provenance.js';
import { rangeInBrief } from '../../store/rules.js';
import { settings } from '../../store/settings.js';
import { shortDay } from '../../ui/dates.js';
import { guarded } from '../../ui/notices.js';
import { reviewGame } from './actions.js';

/** @type {(level: import('../../engine/core.js').Options, provenance: Pick<import('../../store/provenance.js').Provenance, 'day' | 'tier' | 'series'>) => import('../../board/source.js').Caption} */
export const captionOf = (level, { day, tier, series }) => ({
  level,
  ...(day && { name: t(tier === null ? 'daily.short' : 'daily.puzzle'), note: shortDay(day) }),
  ...(series && { name: series.title || t('puzzle.number', { n: series.number }) }),
});

/** @param {import('../../app.js').App} app */
function restart(app) {
  const { provenance, state, saved } = app.session;
  if (placeOf(provenance) === 'puzzles') return app.router.go('#puzzles', { isNext: true });
  if (provenance.match && !saved.ghost)
    return guarded(async () => (await app.load(import('../race/rematch.js'))).restartRematch(app))();
  return provenance.day && state.status === 'lost' ? app.play(retryOf(saved)) : app.newGame();
}

/**
 * @param {import('../../app.js').App} app
 * @param {AbortSignal} life
 * @returns {import('../../board/source.js').Source}
 */
export function gameSource(app, life) {
  const { session } = app;
  let waitingPresses = 0;
  async function hint() {
    const presses = ++waitingPresses;
    const { giveHint } = await app.load(import('./hint.js')).finally(() => {
      if (presses === waitingPresses) waitingPresses = 0;
    });
    return giveHint(app, presses);
  }
  const pencil = guarded(async (/** @type {import('../../board/source.js').PencilOrder} */ order) => {
    const { id } = session;
    const { pencilOf } = await load(import('./pencil/pencil.js'));
    if (id === session.id && !life.aborted) pencilOf(app, life)(order);
  });
  const undo = guarded(async () => (await app.load(import('../puzzles/play.js'))).undoMove(app));
  return {
    get model() {
      return session.game;
    },
    get state() {
      return session.state;
    },
    get caption() {
      const [{ review, ghost, provenance }, level] = [session.saved, session.options];
      if (review) return { level, note: t('practice') };
      if (ghost || provenance.match) return { ...captionOf(level, provenance), note: t('race') };
      if (provenance.bbbvRange) return { level, note: `${ruleName(level)} · ${rangeInBrief(provenance.bbbvRange)}` };
      return captionOf(level, provenance);
    },
    get clock() {
      const isPaused = session.paused !== 'no';
      const isHidden = session.state.puzzle ? !settings.puzzleClock : settings.hideClock && !session.isOver;
      return { ms: session.timeMs(), isRunning: session.isClockRunning, isPaused, isHidden };
    },
    get offers() {
      const isAmongPuzzles = placeOf(session.provenance) === 'puzzles';
      return {
        play: (/** @type {import('../../engine/core.js').Click} */ click) => session.play(click),
        flags: !session.isOver,
        hint,
        odds: true,
        share: () => ({ record: session.saved, price: priceOfSharing(session) }),
        review: session.isOver ? () => reviewGame(app) : undefined,
        restart: () => restart(app),
        choose: isAmongPuzzles ? () => app.router.go('#puzzle-levels') : undefined,
        pencil: session.state.status === 'playing' ? pencil : undefined,
        undo: session.state.puzzle && session.inProgress ? undo : undefined,
        pause: session.inProgress ? () => session.setPaused(session.paused === 'no') : undefined,
      };
    },
    consult: (ask) => consult(session, ask),
  };
}
