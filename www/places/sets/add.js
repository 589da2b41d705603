/** Putting a puzzle or a question into a set of the player's, whose page then has its link. */
import { runJob } from '../../engine/jobs.js';
import { failure } from '../../failure.js';
import { wordsFrom } from '../../language.js';
import { MOST_ITEMS } from '../../store/note-forms.js';
import { allSets, changeSet, keepSet, newSet, textOfItem } from '../../store/sets.js';
import { openDialog } from '../../ui/dialog.js';
import { button, el } from '../../widgets/dom.js';
import { addressIn } from '../puzzles/series.js';
import { titleOf } from './cards.js';

const t = wordsFrom('jobs', 'puzzles');

/**
 * @typedef {import('../../app.js').App} App
 * @typedef {import('../../store/sets.js').Item} Item
 */

/** @type {(id: string, item: Item, replaced?: (item: Item) => boolean) => Promise<void>} A set holds a thing only once. */
export const putInSet = (id, item, replaced = () => false) =>
  changeSet(id, ({ items }) => {
    const others = items.filter((other) => replaced(other) || textOfItem(other) !== textOfItem(item));
    const at = others.findIndex(replaced);
    if (at < 0 && others.length >= MOST_ITEMS) throw failure('set-full', { n: MOST_ITEMS });
    return { items: at < 0 ? [...others, item] : others.with(at, item) };
  });

/** @returns {Promise<string | undefined>} The id of a set of the player's, or of a new one. Nothing if they think again. */
export async function chooseSet() {
  const sets = (await allSets()).filter(({ isMadeHere, items }) => isMadeHere && items.length < MOST_ITEMS);
  function begin() {
    const set = newSet();
    keepSet(set);
    return set.id;
  }
  if (sets.length === 0) return begin();
  return new Promise((resolve) => {
    /** @param {string} id */
    function choose(id) {
      resolve(id);
      dialog.close();
    }
    const rows = sets.map((set) =>
      el(
        'button',
        { class: 'row', type: 'button', onclick: () => choose(set.id) },
        el(
          'span',
          {},
          el('b', {}, titleOf(set)),
          el('span', { class: 'quiet' }, t('set.count', { n: set.items.length })),
        ),
      ),
    );
    const dialog = openDialog(
      t('set.choose'),
      button(t('set.new'), () => choose(begin()), 'primary'),
      ...rows,
    );
    dialog.closed.addEventListener('abort', () => resolve(undefined));
  });
}

/** @type {(app: App, position: string) => Promise<void>} */
export async function setQuestion(app, position) {
  if ((await app.request(runJob('hint', [position]))).kind !== 'safe') throw failure('no-safe-move');
  const id = await chooseSet();
  if (!id) return;
  await putInSet(id, { position });
  await app.router.go(addressIn(id), 'afresh');
}
