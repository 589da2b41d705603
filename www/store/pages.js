/**
 * A move changes only the end of a save. So the start of a long one is stored in pages, which are written once, and a
 * move costs the same however long the game is. An Expert game is far shorter than one page.
 */

export const PAGE_LENGTH = 8192;
/** The end of a save holds a checksum of it all, and is rewritten as the save grows. */
export const END_LENGTH = 12;

/** @param {string} save */
export const pagesIn = (save) => Math.max(0, Math.floor((save.length - END_LENGTH) / PAGE_LENGTH));

/** @type {(save: string, earlier?: string) => number} Dealing, a redraw or an aid changes the start too. */
export function pagesInCommon(save, earlier = '') {
  const pages = pagesIn(earlier);
  return save.slice(0, pages * PAGE_LENGTH) === earlier.slice(0, pages * PAGE_LENGTH) ? pages : 0;
}

/** @type {(game: import('./game.js').SavedGame, pages: number) => CutGame} */
export const withoutPages = (game, pages) => ({ ...game, save: game.save.slice(pages * PAGE_LENGTH), pages });

/** @type {(cut: CutGame, earlier: string) => import('./game.js').SavedGame} If they are the wrong ones, the save will not load. */
export const withPagesOf = ({ pages, ...game }, earlier) => ({
  ...game,
  save: earlier.slice(0, pages * PAGE_LENGTH) + game.save,
});

/** @typedef {import('./game.js').SavedGame & { pages: number }} CutGame Its save lacks so many pages at the start. */
