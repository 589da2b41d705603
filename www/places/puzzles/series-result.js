/** What a solve adds to its series: how far the player has come, and the end of a chapter or a set. */
import { wordsFrom } from '../../language.js';
import { link } from '../../ui/dom.js';
import { chapterName, chapterOf, PATH } from '../path/chapters.js';
import { celebrateChapter } from '../path/finale.js';
import { tallyOf } from '../path/map.js';
import { throwConfetti } from '../play/confetti.js';
import { addressIn, findSeries, gamesIn, solvesOf } from './series.js';

const t = wordsFrom('puzzles');

/** @type {(app: import('../../app.js').App, isNews: boolean, panel: AbortSignal) => Promise<import('../../ui/dom.js').Child[]>} */
export async function commentOnSeries(app, isNews, panel) {
  const { id, number } = /** @type {NonNullable<typeof app.session.provenance.series>} */ (
    app.session.provenance.series
  );
  const [series, games] = await Promise.all([findSeries(id), gamesIn(id)]);
  if (!series) return [];
  const solves = solvesOf(series, games);
  const chapter = id === PATH.id ? chapterOf(number) : null;
  const numbers = chapter?.numbers ?? series.items.map((_, at) => at + 1);
  const isFirstSolve = games.filter((game) => game.series?.number === number).length === 1;
  if (isNews && isFirstSolve && !panel.aborted && numbers.every((one) => solves.has(one))) {
    if (chapter) celebrateChapter(app, chapter, solves);
    else if (numbers.length > 1) throwConfetti('best');
  }
  const label = chapter ? chapterName(chapter) : t('set.see');
  const tally = !series.isMadeHere && numbers.length > 1 && t('colon') + tallyOf(solves, numbers);
  return [link(label + (tally || ''), () => app.router.go(addressIn(id), 'afresh'))];
}
