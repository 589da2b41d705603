/** The path's part of the Puzzles page. */
import { withoutNumbers } from '../../board/picture.js';
import { wordsFrom } from '../../language.js';
import { boardPicture } from '../../ui/board-picture.js';
import { el } from '../../widgets/dom.js';
import { card, cue, line, sceneOfSave } from '../common/page.js';
import { addressIn, nextNumber, numbersIn, solvesOf } from '../puzzles/series.js';
import { signOf, tallyOf } from '../puzzles/tally.js';
import { chapterOf, chapterTitle, PATH, tinted } from './chapters.js';
import { pathMap } from './map.js';

const t = wordsFrom('play', 'puzzles');

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/game.js').SavedGame[]} live the latest first
 * @param {Awaited<ReturnType<typeof import('../puzzles/series.js').gamesIn>>} solved the oldest first
 */
export function pathSection({ router, board }, live, solved) {
  const solves = solvesOf(PATH, solved);
  const last = solved.at(-1);
  const waiting = live.find(
    ({ provenance, ownMoves, stamp }) =>
      provenance.series?.id === PATH.id && ownMoves > 0 && stamp > (last?.endStamp ?? 0),
  );
  const next = waiting?.provenance.series?.number ?? nextNumber(PATH, solves, last?.number);
  const open = (/** @type {number} */ number) => router.go(addressIn(PATH.id, number));

  /** @param {number} number */
  function leadCard(number) {
    const chapter = chapterOf(number);
    const scene = () => withoutNumbers(sceneOfSave((waiting ?? PATH.items[number - 1]).save));
    const lead = card(
      {
        id: 'next-on-path',
        picture: boardPicture(board, scene, 480),
        title: t('puzzle.number', { n: number }),
        onclick: () => open(number),
      },
      line(chapterTitle(chapter)),
      solves.size === 0 && line(t('tiers.rules')),
      cue(t(waiting ? 'go-on' : 'play')),
    );
    return tinted(lead, chapter);
  }

  const map = pathMap(solves, next, open);
  const key = el(
    'p',
    { class: 'quiet legend' },
    el('span', {}, tallyOf(solves, numbersIn(PATH))),
    solves.size > 0 && el('span', {}, signOf('clean'), t('solve.clean')),
    solves.size > 0 && el('span', {}, signOf('solved'), t('solve.solved')),
  );
  return {
    lead: next !== undefined && leadCard(next),
    parts: [el('h3', {}, t('path')), key, map],
  };
}
