/** A puzzle of the path, by its number. */
import { pathPuzzle } from '../../game/path.js';
import { wordsFrom } from '../../language.js';
import { nudge } from '../../ui/notices.js';
import { playNumber } from '../puzzles/series.js';
import { aboutChapter, chapterOf, chapterTitle, PATH } from './chapters.js';

const t = wordsFrom('puzzles');

/** @type {import('../../app.js').Place} */
export async function openPathPuzzle(app, { address, signal }) {
  const { number, save } = pathPuzzle(address);
  const [before, chapter] = [app.session.provenance.series, chapterOf(number)];
  await playNumber(app, PATH, number, save, signal);
  if (before?.id === PATH.id && chapter.numbers.includes(before.number)) return;
  const words = number === 1 ? t('path.begin') : `${chapterTitle(chapter)} · ${aboutChapter(chapter)}`;
  nudge(words, 6000, { followsOn: true });
}
