/** The page of a race that both sides have run: who won, by how much, and the two runs compared. */
import { inspect } from '../../engine/core.js';
import { paragraph, percent, seconds } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { levelTitle } from '../../play/rule-notes.js';
import { keepReplay, recognise } from '../../store/replays.js';
import { throwConfetti } from '../../ui/confetti.js';
import { shortDay } from '../../ui/dates.js';
import { announce, guarded } from '../../ui/notices.js';
import { actions, button, el } from '../../widgets/dom.js';
import { columns, openPage, panel } from '../common/page.js';
import { dayOfBoard } from '../daily/recognise.js';
import { comparison } from './comparison.js';
import { scoreAfter, scorerOf } from './outcome.js';
import { startRematch } from './rematch.js';
import { fairnessInWords, headlineOf, marginInWords, runOf } from './runs.js';
import { isUntriedDay } from './seen.js';
import { sendResult } from './send.js';
import { fetchPace } from './start.js';

const t = wordsFrom('play', 'race');

/** @typedef {import('../../store/game.js').SavedGame} SavedGame */

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit, replays: SavedGame[]) => Promise<void>} The challenger's first. */
export async function openRacePage(app, visit, replays) {
  const { signal } = visit;
  const known = await Promise.all(replays.map(async (replay) => (await recognise(replay)).game));
  const first = await fetchPace(replays[0].save, { signal });
  const paces = [first, await fetchPace(replays[1].save, { steps: first.steps, signal })];
  const day = await dayOfBoard(replays[0].save, signal);
  const isSpoiler = day && (await isUntriedDay(day));
  // The link is sent back to the challenger, so it is theirs unless this device ran the answer.
  const side = Number(known[1].provenance.own && !known[0].provenance.own);
  const runs = replays.map((replay, at) => runOf(replay, at === side && known[at].provenance.own));
  const { match } = replays[0].provenance;
  const [score, scorer] = [scoreAfter(runs, match), scorerOf(runs, match)];
  const page = openPage(app, visit, headlineOf(runs));

  /** @type {(run: import('./outcome.js').Run, at: number) => HTMLElement} */
  function runner(run, at) {
    const watch = guarded(async () => app.router.go(`#review=${(await keepReplay(replays[at])).game.id}`));
    return el(
      'li',
      { class: 'panel', 'data-winner': run === scorer },
      el('b', {}, run.name),
      el('strong', {}, run.timeMs === null ? t('race.out-at', { share: percent(run.solved) }) : seconds(run.timeMs)),
      el('span', { class: 'quiet' }, t('race.points', { n: score[at] })),
      Object.assign(button(t('race.watch'), watch), { ariaLabel: t('race.watch') + t('colon') + run.name }),
    );
  }

  /** @param {number} at */
  function rematchButton(at) {
    const start = () =>
      startRematch(app, replays[0].save, replays[1 - at].provenance.player, [score[at], score[1 - at]]);
    const label = runs[at].isYou ? t('race.rematch') : t('race.rematch-as', { player: runs[at].name });
    return button(label, guarded(start), at === side ? 'primary' : '');
  }

  const words = paragraph(marginInWords(runs), fairnessInWords(runs, match));
  const sides = [side, 1 - side];
  const level = inspect(replays[0].save, (game) => game.options());
  const records = replays.map((replay, at) => (runs[at].isYou ? known[at] : replay));
  page.show(
    el('p', {}, words),
    columns(
      el(
        'div',
        { class: 'stack' },
        el('ul', { class: 'runners' }, ...runs.map(runner)),
        isSpoiler && el('p', { class: 'warn' }, t('race.daily.watching')),
        actions(
          rematchButton(side),
          !runs[side].isYou && rematchButton(1 - side),
          button(t('race.send-result'), () => sendResult(records, match)),
        ),
      ),
      panel(
        el('h3', {}, day ? t('race.daily-of', { day: shortDay(day) }) : levelTitle(level)),
        ...comparison(
          sides.map((at) => paces[at]),
          sides.map((at) => runs[at].name),
        ),
      ),
    ),
  );
  announce(paragraph(headlineOf(runs), words));
  if (scorer?.isYou) throwConfetti('win');
}
