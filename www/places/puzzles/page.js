/** The Puzzles page: the puzzle to go on with, and the five levels. */
import { boardPicture, withoutNumbers } from '../../board/picture.js';
import { shapeChooser } from '../../board/shapes/chooser.js';
import { wordsFrom } from '../../language.js';
import { puzzleTitle } from '../../play/rule-notes.js';
import { unfinishedGames } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { placeOf } from '../../store/provenance.js';
import { changeSettings, settings } from '../../store/settings.js';
import { unlessSlow } from '../../trouble.js';
import { el, fill } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { card, cards, cue, line, openPage, sceneOfSave } from '../page.js';
import { usualKind, waitingPuzzle } from './place.js';
import { sampleOf } from './samples.js';
import { standingByTier, suggestedTier, TIERS } from './standing.js';
import { makeAhead } from './supply.js';

const t = wordsFrom('play');

/** @typedef {import('./supply.js').PuzzleKind} PuzzleKind */

/** @type {import('../../app.js').Place} */
export async function openPuzzlePage(app, visit) {
  const { router, session, board } = app;
  const live = await unfinishedGames();
  // A level can be chosen without the history, whose failure Progress reports.
  const totals = (await unlessSlow(allTotals().catch(() => []))) ?? [];
  const page = openPage(app, visit, t('place.puzzles'));
  const usual = usualKind(session);
  const [lead, levels] = [el('div'), el('div')];

  /** @param {PuzzleKind} kind */
  function leadCard(kind) {
    const isOnBoard = placeOf(session.provenance) === 'puzzles' && !session.isOver && kind.shape === usual.shape;
    const waiting = isOnBoard ? session.saved : waitingPuzzle(live, kind);
    const scene = () => (waiting?.ownMoves ? withoutNumbers(sceneOfSave(waiting.save)) : sampleOf(kind));
    return card(
      {
        id: 'next-puzzle',
        picture: boardPicture(board, scene, 480),
        title: puzzleTitle(waiting?.provenance.tier ?? kind.tier, kind.shape),
        onclick: () => router.go('#puzzles', isOnBoard ? undefined : kind),
      },
      line(t('tiers.rules')),
      cue(t(waiting?.ownMoves ? 'go-on' : 'play')),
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
    fill(lead, cards('lead', leadCard({ ...usual, shape })));
    fill(levels, cards('levels', ...TIERS.map((tier) => levelCard({ tier, shape }))));
  }

  showShape(usual.shape);
  const shapes = shapeChooser(board, usual.shape, (puzzleShape) => {
    changeSettings({ puzzleShape });
    showShape(puzzleShape);
  });
  const clock = switchField(t('setting.puzzleClock'), settings.puzzleClock, (puzzleClock) =>
    changeSettings({ puzzleClock }),
  );
  page.show(lead, el('h3', {}, t('tiers.title')), levels, shapes, el('div', { class: 'choosers' }, clock));
}
