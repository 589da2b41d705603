/** What the history says of a game that it has just taken: a new best, or the daily streak. */
import { seconds, t } from '../../language.js';
import { dailyStreak } from '../../store/days.js';
import { dailyGames } from '../../store/history.js';
import { wantsLessMotion } from '../../ui/device.js';
import { el } from '../../ui/dom.js';

const CONFETTI = { pieces: 70, colours: ['#ffd84d', '#416cd9', '#ff6b76', '#4fd483', '#c5a3ff'] };

/**
 * Returns a line of praise, or an empty one.
 * @param {import('../../store/provenance.js').GameRecord} game
 * @param {import('../../store/totals.js').Totals | null} totals
 */
export async function praise({ id, provenance: { day, endedAt } }, totals) {
  if (day) return t('daily.streak', { n: dailyStreak(await dailyGames(), day) });
  const [best, second] = totals?.best ?? [];
  if (best?.id !== id || best.endedAt !== endedAt) return '';
  throwConfetti();
  return second ? t('result.best', { margin: margin(best.timeMs, second.timeMs) }) : t('result.first-win');
}

/**
 * The difference of two times as they are shown, in whole hundredths, unless they look the same.
 * @type {(faster: number, slower: number) => string}
 */
function margin(faster, slower) {
  const hundredths = Math.floor(slower / 10) - Math.floor(faster / 10);
  return hundredths > 0 ? seconds(10 * hundredths) : t('unit.ms', { n: slower - faster });
}

function throwConfetti() {
  if (wantsLessMotion()) return;
  for (let made = 0; made < CONFETTI.pieces; made++) {
    const piece = document.body.appendChild(el('i', { class: 'confetti' }));
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = CONFETTI.colours[made % CONFETTI.colours.length];
    const fall = { translate: `${Math.random() * 160 - 80}px 105vh`, rotate: `1 1 1 ${Math.random() * 4 + 1}turn` };
    const timing = { duration: 1300 + Math.random() * 1100, delay: Math.random() * 400, easing: 'ease-in' };
    piece.animate([fall], timing).onfinish = () => piece.remove();
  }
}
