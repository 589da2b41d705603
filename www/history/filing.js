/** Puts finished games into the history, and celebrates a new best. */

import { Game } from '../engine/core.js';
import { seconds, t } from '../language.js';
import { dailyStreak } from '../store/days.js';
import { makeEntry } from '../store/entries.js';
import { addGame, dailyGames } from '../store/history.js';
import { wantsLessMotion } from '../ui/device.js';
import { el } from '../ui/dom.js';

const CONFETTI = { pieces: 70, colours: ['#ffd84d', '#416cd9', '#ff6b76', '#4fd483', '#c5a3ff'] };

/**
 * Returns a line of praise, or an empty one.
 * @param {import('../store/current.js').Snapshot} snapshot
 * @param {{ id: string, at: number, filed: boolean }} end
 */
export async function fileOwnGame({ save, story: { origin, assisted, day } }, end) {
  const entry = !end.filed && makeEntry({ id: end.id, endedAt: end.at, save, origin, assisted, day, player: null });
  // Two tabs can hold one game. Its first ending takes the board's own id, and a later one has seen the board before.
  const id = (origin === 'dealt' && boardId(save)) || end.id;
  const [best, second] = entry ? (await addGame({ ...entry, id }, { ...entry, origin: 'retried' })).best : [];
  if (day) return t('daily.streak', { n: dailyStreak(await dailyGames(), day) });
  if (best?.id !== id || best.endedAt !== end.at) return '';
  throwConfetti();
  return second ? t('result.best', { margin: seconds(second.timeMs - best.timeMs) }) : t('result.first-win');
}

/** @param {string} save */
function boardId(save) {
  const game = Game.load(save);
  const [{ seed }, { firstCell }] = [game.options(), game.state()];
  game.free();
  return seed && `${seed.slice(0, 40)}-${firstCell}`;
}

/**
 * Keeps someone else's replay, once however often it is opened.
 * @param {string} save
 * @param {'shared' | 'imported'} origin
 * @param {string | null} player
 */
export async function fileReplay(save, origin, player) {
  // A save ends in a checksum of itself.
  const id = `${origin}-${save.length}-${save.slice(-24)}`;
  const entry = makeEntry({ id, endedAt: Date.now(), save, origin, assisted: false, day: null, player });
  if (entry) await addGame(entry);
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
