/** A puzzle of the path, by its number. */
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { nudge } from '../../ui/notices.js';
import { playNumber } from '../puzzles/series.js';
import { aboutChapter, chapterOf, chapterTitle, PATH } from './chapters.js';

const t = wordsFrom('jobs', 'puzzles');

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit) => Promise<void>} */
export async function openPathPuzzle(app, { address, signal }) {
  const number = Number.parseInt(address.slice('#puzzle='.length), 10);
  const item = PATH.items[number - 1];
  if (!item) throw failure('not-on-path', { n: PATH.items.length });
  const [before, chapter] = [app.session.provenance.series, chapterOf(number)];
  await playNumber(app, PATH, number, item.save, signal);
  if (before?.id === PATH.id && chapter.numbers.includes(before.number)) return;
  const words = number === 1 ? t('path.begin') : `${chapterTitle(chapter)} · ${aboutChapter(chapter)}`;
  nudge(words, 6000, { followsOn: true });
}
