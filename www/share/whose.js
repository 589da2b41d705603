/** The question of whether replays are the player's own, asked once for each name in them. */

import { explainError, wordsFrom } from '../language.js';
import { allReplays, claim, claimName } from '../store/replays.js';
import { el, fill } from '../ui/dom.js';
import { switchField, withAbout } from '../ui/fields.js';
import { guarded } from '../ui/notices.js';
import { pagedList } from '../ui/paged-list.js';
import { isolated } from '../ui/user-text.js';

const t = wordsFrom('share');

/** A player's own names have the most games, so they come first. A tournament's folder has hundreds. */
const FIRST_NAMES = 5;

/** Answers are stored in the order in which they were given. */
let answering = Promise.resolve();

/** @param {Set<string>} [ids] of the replays to ask about; by default, all. It fills itself in. */
export function whoseSection(ids) {
  const names = el('div', {}, el('p', { class: 'quiet' }, t('thinking')));
  const findReplays = async () => (await allReplays()).filter(({ id }) => ids?.has(id) ?? true);

  /** @type {(name: string | null, isOwn: boolean) => Promise<void>} No name says nothing about any other replay. */
  async function store(name, isOwn) {
    if (name !== null) return claimName(name, isOwn);
    const nameless = (await findReplays()).filter(({ provenance }) => provenance.player === null);
    return claim(nameless, isOwn);
  }

  /** @param {[name: string | null, { games: number, claimed: number }]} tally */
  function nameRow([name, { games, claimed }]) {
    const answer = (/** @type {boolean} */ isOwn) => {
      answering = answering.then(guarded(() => store(name, isOwn)));
    };
    const label = name === null ? t('whose.nameless') : isolated(name);
    return el('li', {}, withAbout(switchField(label, 2 * claimed > games, answer), t('whose.games', { n: games })));
  }

  async function show() {
    await answering;
    /** @type {Map<string | null, { games: number, claimed: number }>} */
    const tallies = new Map();
    for (const { provenance } of await findReplays()) {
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
    el('h3', {}, t('whose')),
    el('p', { class: 'quiet' }, t('whose.about')),
    names,
  );
}
