/** The end of a chapter. */
import { wordsFrom } from '../../language.js';
import { throwConfetti } from '../../ui/confetti.js';
import { openDialog } from '../../ui/dialog.js';
import { button, el } from '../../widgets/dom.js';
import { addressIn, nextNumber } from '../puzzles/series.js';
import { signOf, tallyOf } from '../puzzles/tally.js';
import { aboutChapter, chapterName, chapterOf, chapterTitle, emblemOf, PATH, tinted } from './chapters.js';

const t = wordsFrom('puzzles');

/** @type {(app: import('../../app.js').App, chapter: import('./chapters.js').Chapter, solves: import('../puzzles/series.js').Solves) => void} */
export function celebrateChapter({ router }, chapter, solves) {
  const next = nextNumber(PATH, solves, chapter.numbers.at(-1));
  const ahead = next && chapterOf(next);
  const signs = chapter.numbers.map((number) => signOf(solves.get(number) ?? 'solved'));
  const numbers = ahead ? chapter.numbers : [...solves.keys()];
  const medal = el(
    'div',
    { class: 'finale' },
    emblemOf(chapter, true),
    el('b', {}, chapterName(chapter)),
    el('div', { 'aria-hidden': 'true' }, ...signs),
    el('p', {}, tallyOf(solves, numbers)),
  );
  const outlook =
    ahead &&
    el(
      'div',
      { class: 'row' },
      emblemOf(ahead, false),
      el('span', {}, el('b', {}, chapterTitle(ahead)), el('span', { class: 'quiet' }, aboutChapter(ahead))),
    );
  const onward = button(t(ahead ? 'chapter.onward' : 'path.see'), () => router.go(addressIn(PATH.id, next)), 'primary');
  const dialog = openDialog(
    ahead ? t('chapter.complete', { n: chapter.number }) : t('path.complete'),
    tinted(medal, chapter),
    outlook ? tinted(outlook, ahead) : el('p', {}, t('path.after')),
    onward,
  );
  onward.focus();
  throwConfetti('best', dialog.element);
}
