/** Each covered cell's chance of a mine, laid over whatever the board shows. */
import { runJob } from '../engine/jobs.js';
import { explainError, t } from '../language.js';
import { nudge } from '../ui/notices.js';

/** Odds of the position before stay up this long at most, so that a quick answer does not flicker. */
const STALE_MS = 80;

/** @type {(() => void) | null} */
let turnOff = null;

export const oddsAreOn = () => turnOff !== null;

/** @param {import('../app.js').App} app */
export function toggleOdds(app) {
  if (turnOff) turnOff();
  else showOdds(app, (trouble) => trouble && nudge(trouble, 4000));
  nudge(t(turnOff ? 'odds.on' : 'odds.off'), 3000);
}

export const hideOdds = () => turnOff?.();

/**
 * They stay until the board shows another game, since every game that sees them is assisted.
 * @param {import('../app.js').App} app
 * @param {(trouble: string) => unknown} report hears why there are no odds, or nothing when there are
 */
export function showOdds(app, report) {
  const { board, session } = app;
  const { scene } = board;
  const { game } = session;
  let job = new AbortController();

  async function update() {
    job.abort();
    job = new AbortController();
    const { signal } = job;
    const clear = () => signal.aborted || board.overlay({ odds: null });
    if (board.scene !== scene || session.game !== game) return hideOdds();
    if (app.isHome && session.state.status !== 'playing') return clear();
    if (app.isHome && !session.story.assisted) session.amend({ assisted: true });
    const stale = setTimeout(clear, STALE_MS);
    try {
      board.overlay({ odds: await runJob('probabilities', [scene.position()], { signal }) });
      report('');
    } catch (error) {
      clear();
      if (!signal.aborted) report(explainError(error));
    }
    clearTimeout(stale);
  }

  hideOdds();
  const stop = board.on('changed', update);
  turnOff = () => {
    stop();
    job.abort();
    board.overlay({ odds: null });
    turnOff = null;
  };
  update();
}
