/** The question of whether replays are the player's own, asked once for each name in them. */

import { explainError, wordsFrom } from '../language.js';
import { allReplays, claim, claimName } from '../store/replays.js';
import { switchField, withAbout } from '../ui/fields.js';
import { isolated } from '../ui/isolated.js';
import { warnOfLeavingDuring } from '../ui/leaving.js';
import { guarded, notify } from '../ui/notices.js';
import { pagedList } from '../ui/paged-list.js';
import { el, fill } from '../widgets/dom.js';

const t = wordsFrom('share');

/** A player's own names have the most games, so they come first. A tournament's folder has hundreds. */
const FIRST_NAMES = 5;

/** Answers are stored in the order in which they were given. */
let answering = Promise.resolve();

/** @type {(name: string | null, isOwn: boolean, ids?: Set<string>) => Promise<void>} Having no name says nothing of any replays but `ids`. */
function answer(name, isOwn, ids) {
  /** @param {import('../store/game.js').SavedGame} replay */
  const isNameless = ({ id, provenance }) => provenance.player === null && (ids?.has(id) ?? true);
  const store = guarded(() => warnOfLeavingDuring(name === null ? claim(isNameless, isOwn) : claimName(name, isOwn)));
  answering = answering.then(store);
  return answering;
}

/** @param {import('../store/game.js').SavedGame} replay which has just come in by itself. Returns what withdraws the question. */
export function askWhose({ id, provenance: { player } }) {
  const question = player === null ? t('whose.game') : t('whose.name', { player: isolated(player) });
  return notify(question, { action: [t('whose.yes'), () => answer(player, true, new Set([id]))] });
}

/** @param {Set<string>} [ids] of the replays to ask about; by default, all. It fills itself in. */
export function whoseSection(ids) {
  const names = el('div', {}, el('p', { class: 'quiet' }, t('thinking')));

  /** @param {[name: string | null, { games: number, claimed: number }]} tally */
  function nameRow([name, { games, claimed }]) {
    const label = name === null ? t('whose.nameless') : isolated(name);
    return el(
      'li',
      {},
      withAbout(
        switchField(label, 2 * claimed > games, (isOwn) => answer(name, isOwn, ids)),
        t('whose.games', { n: games }),
      ),
    );
  }

  async function show() {
    await answering;
    /** @type {Map<string | null, { games: number, claimed: number }>} */
    const tallies = new Map();
    for (const { provenance } of (await allReplays()).filter(({ id }) => ids?.has(id) ?? true)) {
      const { games, claimed } = tallies.get(provenance.player) ?? { games: 0, claimed: 0 };
      tallies.set(provenance.player, { games: games + 1, claimed: claimed + Number(provenance.claimed) });
    }
    const mostFirst = [...tallies].sort(([, a], [, b]) => b.games - a.games);
    fill(names, pagedList(mostFirst, nameRow, FIRST_NAMES));
  }
  show().catch((error) => fill(names, el('p', { class: 'bad' }, explainError(error))));
  return el(
    'div',
    { class: 'stack', role: 'group', 'aria-label': t('whose') },
    el('p', { class: 'quiet' }, t('whose.about')),
    names,
  );
}
