/** What a solve adds to its series: how far the player has come, and the end of a chapter or a set. */
import { wordsFrom } from '../../language.js';
import { throwConfetti } from '../../ui/confetti.js';
import { link } from '../../widgets/dom.js';
import { chapterName, chapterOf, PATH } from '../path/chapters.js';
import { celebrateChapter } from '../path/finale.js';
import { addressIn, findSeries, gamesIn, nextNumber, numbersIn, solvesOf } from './series.js';
import { tallyOf } from './tally.js';

const t = wordsFrom('puzzles');

/** @type {(app: import('../../app.js').App, isNews: boolean, panel: AbortSignal, onward: HTMLElement) => Promise<import('../../widgets/dom.js').Child[]>} */
export async function commentOnSeries(app, isNews, panel, onward) {
  const { id, number } = /** @type {NonNullable<typeof app.session.provenance.series>} */ (
    app.session.provenance.series
  );
  const series = await findSeries(id);
  if (!series) return [];
  const games = await gamesIn(series);
  const solves = solvesOf(series, games);
  const chapter = id === PATH.id ? chapterOf(number) : null;
  const numbers = chapter?.numbers ?? numbersIn(series);
  const isFirstSolve = games.filter((game) => game.number === number).length === 1;
  if (isNews && isFirstSolve && !panel.aborted && numbers.every((one) => solves.has(one))) {
    if (chapter) celebrateChapter(app, chapter, solves);
    else if (numbers.length > 1) throwConfetti('best');
  }
  if (!panel.aborted && !nextNumber(series, solves, number)) onward.textContent = t(chapter ? 'path.see' : 'set.back');
  const label = chapter ? chapterName(chapter) : t('set.see');
  const tally = !series.isMadeHere && numbers.length > 1 && t('colon') + tallyOf(solves, numbers);
  return [link(label + (tally || ''), () => app.router.go(addressIn(id), 'afresh'))];
}
