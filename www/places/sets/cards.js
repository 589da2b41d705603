/** The cards that lead from the Puzzles page to the maker, and to each set. */
import { sceneOf, withoutNumbers } from '../../board/picture.js';
import { Tile } from '../../engine/core.js';
import { needSolver } from '../../engine/solver.js';
import { commaList } from '../../format.js';
import { wordsFrom } from '../../language.js';
import { boardPicture } from '../../ui/board-picture.js';
import { isolated } from '../../ui/isolated.js';
import { card, cards, line } from '../common/page.js';
import { addressIn } from '../puzzles/series.js';
import { sceneOfItem } from './items.js';

const t = wordsFrom('puzzles');

/** @param {{ title: string }} set */
export const titleOf = ({ title }) => isolated(title.trim()) || t('set.untitled');

function sceneOfMaking() {
  const scene = sceneOf('1F2.. 12F.. .1.F. .....');
  return { ...scene, tiles: scene.tiles.map((tile) => (tile === Tile.Flag ? Tile.Mine : tile)) };
}

/** @param {import('../../store/sets.js').Item} item */
async function coverOf(item) {
  await needSolver();
  return withoutNumbers(sceneOfItem(item));
}

/** @type {(app: import('../../app.js').App, sets: import('../../store/sets.js').PuzzleSet[]) => HTMLElement} */
export function setCards({ router, board }, sets) {
  const make = card(
    {
      id: 'make-puzzle',
      picture: boardPicture(board, sceneOfMaking, 260),
      title: t('maker'),
      onclick: () => router.go('#puzzle-maker'),
    },
    line(t('maker.about')),
  );
  /** @param {import('../../store/sets.js').PuzzleSet} set */
  const setCard = (set) =>
    card(
      {
        id: set.id,
        picture: boardPicture(board, () => coverOf(set.items[0]), 260),
        title: titleOf(set),
        onclick: () => router.go(addressIn(set.id), 'afresh'),
      },
      line(commaList(t('set.count', { n: set.items.length }), t(set.isMadeHere ? 'set.yours' : 'set.received'))),
    );
  return cards('', make, ...sets.map(setCard));
}
