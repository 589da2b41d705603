/** A set's page. Its maker names it, orders it and sends it; anyone else sees what they have solved. */
import { withoutNumbers } from '../../board/picture.js';
import { wordsFrom } from '../../language.js';
import { addressOf, howToOpen, madeAhead, sendButton } from '../../share/send.js';
import { storeEvents } from '../../store/events.js';
import { MOST_ITEMS } from '../../store/note-forms.js';
import { changeSet, keepSet, storedSet, textOfItem } from '../../store/sets.js';
import { boardPicture } from '../../ui/board-picture.js';
import { field, lineInput } from '../../ui/fields.js';
import { announce, guarded, notify } from '../../ui/notices.js';
import { byId } from '../../ui/page.js';
import { offerUndo } from '../../ui/undo.js';
import { actions, button, el, fill, iconButton, setUsable } from '../../widgets/dom.js';
import { card, cards, line, openPage } from '../common/page.js';
import { makerAddress } from '../maker/address.js';
import { addressIn, gamesIn, nextNumber, numbersIn, solvesOf } from '../puzzles/series.js';
import { signOf, tallyOf } from '../puzzles/tally.js';
import { titleOf } from './cards.js';
import { kindOfItem, sceneOfItem } from './items.js';
import { setFragment } from './link.js';
import { preparePrinting } from './print.js';

const t = wordsFrom('play', 'puzzles');

/**
 * @typedef {import('../../store/sets.js').PuzzleSet} PuzzleSet
 * @typedef {import('../../store/sets.js').Item} Item
 */

/** @type {(items: Item[], item: Item) => Item[]} */
const without = (items, item) => items.filter((other) => textOfItem(other) !== textOfItem(item));

/** @type {(app: import('../../app.js').App, visit: import('../../router.js').Visit, first: PuzzleSet) => Promise<void>} */
export async function showSetPage(app, visit, first) {
  const { router, board } = app;
  const { id, isMadeHere } = first;
  const solves = solvesOf(first, await gamesIn(first));
  const page = openPage(app, visit, titleOf(first));
  let set = first;
  const list = el('div');
  const print = preparePrinting(() => set, page.life);

  /** @type {(item: Item, at: number) => Promise<void>} */
  const putAt = (item, at) => changeSet(id, ({ items }) => ({ items: without(items, item).toSpliced(at, 0, item) }));

  const noteRemoved = offerUndo(
    (n) => t('set.removed', { n }),
    (/** @type {{ id: string, item: Item, at: number }[]} */ removed) =>
      Promise.all(removed.toReversed().map(({ item, at }) => putAt(item, at))),
  );

  /** @type {(item: Item, at: number) => HTMLElement} */
  function itemTools(item, at) {
    const n = at + 1;
    const remove = guarded(async () => {
      await changeSet(id, ({ items }) => ({ items: without(items, item) }));
      noteRemoved({ id: textOfItem(item), item, at });
    });
    const moveEarlier = guarded(async () => {
      if (at === 0) return;
      await putAt(item, at - 1);
      announce(t('set.moved', { from: n, to: at }));
      await follow();
      document.getElementById(`earlier-${at}`)?.focus();
    });
    const earlier = Object.assign(iconButton('left', t('set.earlier', { n }), moveEarlier), { id: `earlier-${n}` });
    setUsable(earlier, at > 0);
    return el(
      'div',
      { class: 'item-tools' },
      earlier,
      'save' in item && iconButton('pencil', t('set.edit', { n }), () => router.go(makerAddress(id, item.save))),
      iconButton('bin', t('set.remove', { n }), remove),
    );
  }

  /** @type {(item: Item, at: number) => import('../../widgets/dom.js').Child[]} */
  function itemCard(item, at) {
    const solve = solves.get(at + 1);
    const scene = () => (isMadeHere || solve ? sceneOfItem(item) : withoutNumbers(sceneOfItem(item)));
    const face = card(
      {
        id: `item-${at + 1}`,
        picture: boardPicture(board, scene, 260),
        title: t('puzzle.number', { n: at + 1 }),
        onclick: () => router.go(addressIn(id, at + 1)),
      },
      line(kindOfItem(item)),
      solve && el('span', { class: 'quiet good' }, signOf(solve), t(`solve.${solve}`)),
    );
    return [face, isMadeHere && itemTools(item, at)];
  }

  function showItems() {
    const isFull = set.items.length >= MOST_ITEMS;
    const add = isMadeHere && !isFull && button(t('set.add'), () => router.go(makerAddress(id)), 'add');
    fill(
      list,
      cards('', ...set.items.map(itemCard), add),
      isMadeHere && line(t(isFull ? 'set.full' : 'set.questions')),
    );
    handing.hidden = set.items.length === 0;
  }

  async function follow() {
    const [latest, before] = [await storedSet(id), set];
    if (page.life.aborted || !latest || latest.stamp <= before.stamp) return;
    set = latest;
    // The link that was copied is out of date.
    handing.querySelector('.copied')?.remove();
    byId('page-title').textContent = titleOf(set);
    if (document.activeElement !== title) title.value = set.title;
    link.renew();
    if (set.items.map(textOfItem).join() !== before.items.map(textOfItem).join()) showItems();
  }

  const removeWithUndo = guarded(async () => {
    const kept = set;
    function bringBack() {
      keepSet(kept);
      router.go(addressIn(id));
    }
    await changeSet(id, () => ({ title: '', items: [], isDeleted: true }));
    await router.go('#puzzle-levels');
    notify(t('set.deleted'), { action: [t('undo'), bringBack], lasting: true });
  });

  const title = lineInput(set.title, { id: 'set-title', placeholder: t('set.untitled') });
  const link = madeAhead(async () => addressOf(await setFragment({ ...set, title: title.value })));
  title.oninput = guarded(() => {
    link.renew();
    return changeSet(id, () => ({ title: title.value }));
  });
  const next = nextNumber(set, solves);
  const sender = sendButton({ label: t('set.send'), text: link.text, isMain: isMadeHere });
  const printer = button(t('set.print'), guarded(print));
  const handing = el(
    'div',
    { class: 'handing' },
    !isMadeHere &&
      next !== undefined &&
      button(t(solves.size > 0 ? 'go-on' : 'play'), () => router.go(addressIn(id, next)), 'primary'),
    sender,
    isMadeHere && printer,
  );
  showItems();
  page.show(
    isMadeHere ? el('div', { class: 'choosers' }, field(t('set.title'), title)) : line(tallyOf(solves, numbersIn(set))),
    handing,
    howToOpen(),
    list,
    actions(!isMadeHere && printer, button(t('set.delete'), removeWithUndo)),
  );
  storeEvents.on('notes', follow, page.life);
}
