/** For speed players who ask for it: 3BV/s and the estimated time, while the game runs. */
import { decimal, seconds } from '../../format.js';
import { pageWords, wordsFrom } from '../../language.js';
import { lookAtProgress } from '../../play/help.js';
import { placeOf } from '../../store/provenance.js';
import { settings, settingsEvents } from '../../store/settings.js';
import { byId } from '../../ui/page.js';

const t = wordsFrom('play');

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showPace({ session, board }, life) {
  const line = byId('pace');
  /** @type {ReturnType<typeof lookAtProgress> | null} */
  let progress = null;
  let timer = 0;

  function write() {
    clearTimeout(timer);
    line.hidden = !progress;
    if (!progress) return;
    const [ms, { bbbv, solvedBbbv }] = [session.timeMs(), progress];
    const [rate, estimate] =
      ms > 0 && solvedBbbv > 0 ? [decimal((1000 * solvedBbbv) / ms, 2), seconds((ms * bbbv) / solvedBbbv)] : ['–', '–'];
    line.textContent = `${t('figure.rate')} ${rate} · ${t('figure.estimatedTimeMs')} ${estimate}`;
    if (session.isClockRunning) timer = window.setTimeout(write, 200);
  }

  function follow() {
    // A daily or a puzzle would lose its streak to a setting that was meant for other games.
    const isWanted = settings.livePace && placeOf(session.provenance) === 'play' && !life.aborted;
    progress = isWanted && session.state.status === 'playing' ? lookAtProgress(session) : null;
    write();
  }

  board.on('changed', follow, life);
  session.on('paused', write, life);
  settingsEvents.on('change', follow, life);
  pageWords.on('translated', write, life);
  life.addEventListener('abort', follow);
  follow();
}
