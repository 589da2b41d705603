/** The path: a hundred puzzles in ten chapters, each with a colour and an emblem. */
import { wordsFrom } from '../../language.js';
import { PATH_ID } from '../../store/rules.js';
import { el, svg } from '../../widgets/dom.js';
import '../../ui/later-styles.js';
import { PATH_SAVES } from '../../game/path.js';
import data from '../../game/path-puzzles.json';

const t = wordsFrom('puzzles');

/** @type {Record<string, [hue: number, emblem: string]>} */
const LOOKS = {
  pairs: [150, 'M3 12a6 6 0 1 0 0-.01M9 12a6 6 0 1 0 0-.01'],
  patterns: [195, 'M3 19v-6h6v6M9 19V6h6v13M15 13h6v6H3'],
  hex: [75, 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM12 9l2.6 1.5v3L12 15l-2.6-1.5v-3z'],
  ladders: [125, 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10'],
  counting: [235, 'M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8'],
  wrap: [265, 'M12 12c-2-3-3.5-4-5-4a4 4 0 0 0 0 8c4 0 6-8 10-8a4 4 0 0 1 0 8c-1.5 0-3-1-5-4'],
  chains: [300, 'M10 14l4-4M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1'],
  knight: [335, 'M7 21h12c0-8 0-15-7-16V3L9 6l-5 6 2 2 5-2c0 3-4 4-4 9'],
  'what-if': [45, 'M12 21v-8L5 5M12 13l7-8M5 10V5h5M19 10V5h-5'],
  summit: [20, 'M3 21l9-12 9 12zM12 9V3l5 2-5 2'],
};

export const CHAPTERS = data.map(({ id, puzzles }, at) => ({
  id,
  number: at + 1,
  hue: LOOKS[id][0],
  /** Of its puzzles, along the whole path. */
  numbers: puzzles.map((_, place) => at * puzzles.length + place + 1),
}));

/** @typedef {(typeof CHAPTERS)[number]} Chapter */

export const PATH = { id: PATH_ID, title: '', items: PATH_SAVES.map((save) => ({ save })) };

/** @param {number} number of a puzzle */
export const chapterOf = (number) => /** @type {Chapter} */ (CHAPTERS.find(({ numbers }) => numbers.includes(number)));

/** @param {Chapter} chapter */
export const chapterName = ({ id }) => t(`chapter.name.${id}`);

/** @param {Chapter} chapter */
export const aboutChapter = ({ id }) => t(`chapter.about.${id}`);

/** @param {Chapter} chapter */
export const chapterTitle = (chapter) => t('chapter', { n: chapter.number, name: chapterName(chapter) });

/** @type {<Styled extends HTMLElement>(element: Styled, chapter: Chapter) => Styled} Gives it the chapter's colour. */
export function tinted(element, { hue }) {
  element.classList.add('tinted');
  element.style.setProperty('--hue', String(hue));
  return element;
}

/** @type {(chapter: Chapter, isComplete: boolean) => HTMLElement} */
export const emblemOf = ({ id }, isComplete) =>
  el(
    'span',
    { class: 'emblem', 'data-complete': isComplete },
    svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: LOOKS[id][1] })),
  );
