/** Each covered cell's chance of a mine, laid over whatever the board shows. */
import { Emitter } from '../../emitter.js';
import { isFair } from '../../engine/core.js';
import { runJob } from '../../engine/jobs.js';
import { explainError, wordsFrom } from '../../language.js';
import { nudge } from '../../ui/notices.js';
import { oddsLayer } from './shared-odds.js';

const t = wordsFrom('play');

/** Odds of the position before stay up this long at most, so that a quick answer does not flicker. */
const STALE_MS = 80;

/** @typedef {import('../../board/board.js').Board} Board */

/** @type {WeakMap<Board, AbortController>} */
const shown = new WeakMap();

/** @type {Emitter<{ switched: [] }>} */
export const oddsEvents = new Emitter();

/** @param {Board} board */
export const oddsAreOn = (board) => shown.has(board);

/** @param {Board} board */
export const hideOdds = (board) => shown.get(board)?.abort();

/** @param {Board} board */
export function toggleOdds(board) {
  if (!board.source.offers.odds) return;
  const { status = 'playing' } = board.source.state;
  if (oddsAreOn(board)) hideOdds(board);
  else showOdds(board);
  const { level } = board.source.caption;
  const isOverruled = oddsAreOn(board) && status === 'playing' && isFair(level);
  if (isOverruled) nudge(t(level.fairness === 'strict' ? 'odds.on.strict' : 'odds.on.forgiving'), 5000);
  else nudge(t(oddsAreOn(board) ? `odds.on.${status}` : 'odds.off'), 3000);
  oddsEvents.emit('switched');
}

/**
 * They stay until the board shows another game, since every game that sees them is assisted.
 * @param {Board} board
 */
export function showOdds(board) {
  let job = new AbortController();

  async function update() {
    job.abort();
    job = new AbortController();
    const { signal } = job;
    const { source } = board;
    const clear = () => signal.aborted || lay(null);
    const { status = 'playing' } = source.state;
    if (status === 'ready' || status === 'won') return clear();
    const stale = setTimeout(clear, STALE_MS);
    try {
      const odds = await source.consult((position) => runJob('probabilities', [position], { signal }));
      signal.throwIfAborted();
      lay(odds);
    } catch (error) {
      clear();
      if (!signal.aborted) nudge(explainError(error), 4000);
    }
    clearTimeout(stale);
  }

  hideOdds(board);
  const life = new AbortController();
  const lay = oddsLayer(board, life.signal);
  shown.set(board, life);
  board.on('shown', () => life.abort(), life.signal);
  board.on('changed', update, life.signal);
  life.signal.addEventListener('abort', () => {
    job.abort();
    shown.delete(board);
  });
  update();
}
