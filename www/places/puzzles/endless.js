/** The five levels of puzzles that are made on demand, as the Puzzles page shows them. */
import { withoutNumbers } from '../../board/picture.js';
import { wordsFrom } from '../../language.js';
import { puzzleTitle } from '../../play/rule-notes.js';
import { changeSettings } from '../../store/settings.js';
import { boardPicture } from '../../ui/board-picture.js';
import { shapeChooser } from '../../ui/shape-chooser.js';
import { el, fill } from '../../widgets/dom.js';
import { card, cards, cue, line, sceneOfSave } from '../common/page.js';
import { isEndless, usualKind, waitingPuzzle } from './place.js';
import { sampleOf } from './samples.js';
import { standingByTier, suggestedTier, TIERS } from './standing.js';
import { makeAhead } from './supply.js';

const t = wordsFrom('play');

/** @typedef {import('./supply.js').PuzzleKind} PuzzleKind */

/**
 * @param {import('../../app.js').App} app
 * @param {import('../../store/game.js').SavedGame[]} live
 * @param {import('../../store/totals.js').Totals[]} totals
 */
export function endlessSection({ router, session, board }, live, totals) {
  const usual = usualKind(session);
  const [lead, levels] = [el('div', { class: 'slot' }), el('div')];

  /** @param {PuzzleKind} kind */
  function leadCard(kind) {
    const isOnBoard = isEndless(session.provenance) && !session.isOver && kind.shape === usual.shape;
    const waiting = isOnBoard ? session.saved : waitingPuzzle(live, kind);
    const scene = () => (waiting?.ownMoves ? withoutNumbers(sceneOfSave(waiting.save)) : sampleOf(kind));
    return card(
      {
        id: 'next-puzzle',
        picture: boardPicture(board, scene, 480),
        title: puzzleTitle(waiting?.provenance.tier ?? kind.tier, kind.shape),
        onclick: () => router.go('#puzzles', isOnBoard ? undefined : kind),
      },
      line(t('tiers.title')),
      cue(t(waiting?.ownMoves ? 'go-on' : 'play'), false),
    );
  }

  /** @param {PuzzleKind} kind */
  function levelCard(kind) {
    const [{ tier }, standing] = [kind, standingByTier(totals, kind.shape)];
    const { solves } = standing[tier - 1];
    const notes = [
      waitingPuzzle(live, kind)?.ownMoves && t('daily.under-way'),
      tier === suggestedTier(standing) && t('tiers.suggested'),
      solves > 0 && t('tiers.solved', { n: solves }),
    ];
    return card(
      {
        id: `tier-${tier}`,
        picture: boardPicture(board, () => sampleOf(kind), 260),
        title: t(`tier.${tier}`),
        isCurrent: tier === usual.tier,
        onclick: () => router.go('#puzzles', kind),
      },
      line(t(`tiers.about.${tier}`)),
      line(notes.filter(Boolean).join(' · '), 'good'),
    );
  }

  /** @param {PuzzleKind['shape']} shape */
  function showShape(shape) {
    makeAhead({ ...usual, shape });
    fill(lead, leadCard({ ...usual, shape }));
    fill(levels, cards('levels', ...TIERS.map((tier) => levelCard({ tier, shape }))));
  }

  showShape(usual.shape);
  const shapes = shapeChooser(board, usual.shape, (puzzleShape) => {
    changeSettings({ puzzleShape });
    showShape(puzzleShape);
  });
  return { lead, parts: [el('h3', {}, t('tiers.title')), shapes, levels] };
}
