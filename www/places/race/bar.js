/** In the strip, how far the player and the ghost have come, and who leads. */
import { decimal } from '../../format.js';
import { pageWords, wordsFrom } from '../../language.js';
import { byId } from '../../ui/page.js';
import { el, fill } from '../../widgets/dom.js';
import '../../ui/later-styles.js';
import { announce } from '../../ui/notices.js';
import { leadOver, stepsBy } from './ghost.js';
import { ghostName } from './runs.js';

const t = wordsFrom('race');

const TICK_MS = 200;
/** A screen reader hears of the lead this often at most, and only between the player's moves. */
const TELL = { everyMs: 15_000, afterMoveMs: 2000 };

/** @param {number | null} ms */
export function leadInWords(ms) {
  const n = decimal(Math.abs(ms ?? 0) / 1000, 1);
  return t(
    ms === null ? 'race.ghost-out' : n === decimal(0, 1) ? 'race.level' : ms > 0 ? 'race.ahead' : 'race.behind',
    { n },
  );
}

/** @type {(app: import('../../app.js').App, life: AbortSignal) => void} */
export function showRaceBar({ session, board }, life) {
  const bar = byId('race-bar');
  const [own, theirs] = ['own', 'ghost'].map((who) => el('progress', { class: who }));
  const lead = el('b');
  let [step, toldAt, movedAt] = [0, 0, 0];

  function tick() {
    const [{ ghost }, ms] = [session.saved, session.timeMs()];
    if (!ghost) return;
    const ahead = leadOver(ghost, step, ms);
    [own.value, theirs.value] = [step / ghost.steps || 0, stepsBy(ghost, ms) / ghost.steps || 0];
    Object.assign(lead, {
      textContent: leadInWords(ahead),
      className: ahead === null || ahead > 0 ? 'good' : ahead < 0 ? 'warn' : '',
    });
    if (ms < toldAt + TELL.everyMs || ms < movedAt + TELL.afterMoveMs) return;
    toldAt = ms;
    announce(leadInWords(ahead));
  }

  function follow() {
    const { ghost } = session.saved;
    bar.toggleAttribute('hidden', life.aborted || !ghost || session.isOver);
    if (!ghost || bar.hidden) return;
    const { solvedBbbv, bbbv } = session.game.summary();
    [step, movedAt] = [Math.floor((solvedBbbv * ghost.steps) / bbbv), session.timeMs()];
    tick();
  }

  function write() {
    const { ghost } = session.saved;
    toldAt = session.timeMs();
    if (ghost)
      fill(
        bar,
        el('label', {}, el('span', {}, t('race.you')), own),
        el('label', {}, el('span', { dir: 'auto' }, ghostName(ghost)), theirs),
        lead,
      );
    follow();
  }

  const timer = setInterval(() => session.isClockRunning && tick(), TICK_MS);
  board.on('changed', follow, life);
  session.on('replaced', write, life);
  pageWords.on('translated', write, life);
  life.addEventListener('abort', () => {
    clearInterval(timer);
    follow();
  });
  write();
}
