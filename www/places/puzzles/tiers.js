/** The choice of a tier, with what a puzzle is. */

import { wordsFrom } from '../../language.js';
import { unfinishedGames, unlessDamaged } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { changeSettings, settings } from '../../store/settings.js';
import { openDialog } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { standingByTier, suggestedTier, TIERS } from './standing.js';

const t = wordsFrom('play');

/** @typedef {import('../../store/game.js').SavedGame} SavedGame */

/** @type {(live: SavedGame[], tier: number) => SavedGame | undefined} */
export const waitingPuzzle = (live, tier) =>
  live.find((game) => game.provenance.origin === 'puzzle' && game.provenance.tier === tier && unlessDamaged(game));

/** @param {import('../../app.js').App} app */
export async function openTiers({ router, session }) {
  const notes = TIERS.map(() => el('span', { class: 'quiet' }));
  const rows = TIERS.map((tier, at) => {
    function onclick() {
      dialog.close();
      router.go('#puzzles', { tier });
    }
    return el(
      'button',
      { type: 'button', 'aria-current': String(tier === session.provenance.tier), onclick },
      el('span', { class: 'spread' }, el('b', {}, t('puzzle.tier', { n: tier })), notes[at]),
      el('span', { class: 'quiet' }, t(`tiers.about.${tier}`)),
    );
  });
  const dialog = openDialog(
    t('place.puzzles'),
    el('p', {}, t('tiers.rules')),
    el('div', { class: 'tiles tiers' }, ...rows),
    switchField(t('setting.puzzleClock'), settings.puzzleClock, (puzzleClock) => changeSettings({ puzzleClock })),
  );
  const live = await unfinishedGames();
  // A tier can be chosen without the history, whose failure Progress reports.
  const standing = standingByTier(await allTotals().catch(() => []));
  for (const [at, { tier, solves }] of standing.entries()) {
    const parts = [
      waitingPuzzle(live, tier)?.ownMoves && t('daily.under-way'),
      tier === suggestedTier(standing) && t('tiers.suggested'),
      solves > 0 && t('tiers.solved', { n: solves }),
    ];
    notes[at].textContent = parts.filter(Boolean).join(' · ');
  }
}
