/** The Puzzles page: the puzzle to go on with, and the five levels. */
import { boardPicture, withoutNumbers } from '../../board/picture.js';
import { wordsFrom } from '../../language.js';
import { puzzleTitle } from '../../play/rule-notes.js';
import { unfinishedGames } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { placeOf } from '../../store/provenance.js';
import { changeSettings, settings } from '../../store/settings.js';
import { unlessSlow } from '../../trouble.js';
import { el } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { card, cards, cue, line, openPage, sceneOfSave } from '../page.js';
import { usualTier, waitingPuzzle } from './place.js';
import { sampleOf } from './samples.js';
import { standingByTier, suggestedTier, TIERS } from './standing.js';
import { makeAhead } from './supply.js';

const t = wordsFrom('play');

/** @type {import('../../app.js').Place} */
export async function openPuzzlePage(app, visit) {
  const { router, session, board } = app;
  const live = await unfinishedGames();
  // A level can be chosen without the history, whose failure Progress reports.
  const standing = standingByTier((await unlessSlow(allTotals().catch(() => []))) ?? []);
  const page = openPage(app, visit, t('place.puzzles'));

  const tier = usualTier(session);
  makeAhead(tier);
  const isOnBoard = placeOf(session.provenance) === 'puzzles' && !session.isOver;
  const waiting = isOnBoard ? session.saved : waitingPuzzle(live, tier);
  const lead = card(
    {
      id: 'next-puzzle',
      picture: boardPicture(
        board,
        () => (waiting?.ownMoves ? withoutNumbers(sceneOfSave(waiting.save)) : sampleOf(tier)),
        480,
      ),
      title: puzzleTitle(waiting?.provenance.tier ?? tier),
      onclick: () => router.go('#puzzles', isOnBoard ? undefined : { tier }),
    },
    line(t('tiers.rules')),
    cue(t(waiting?.ownMoves ? 'go-on' : 'play')),
  );

  const levels = TIERS.map((one, at) => {
    const notes = [
      waitingPuzzle(live, one)?.ownMoves && t('daily.under-way'),
      one === suggestedTier(standing) && t('tiers.suggested'),
      standing[at].solves > 0 && t('tiers.solved', { n: standing[at].solves }),
    ];
    return card(
      {
        id: `tier-${one}`,
        picture: boardPicture(board, () => sampleOf(one), 260),
        title: t(`tier.${one}`),
        isCurrent: one === tier,
        onclick: () => router.go('#puzzles', { tier: one }),
      },
      line(t(`tiers.about.${one}`)),
      line(notes.filter(Boolean).join(' · '), 'good'),
    );
  });
  const clock = switchField(t('setting.puzzleClock'), settings.puzzleClock, (puzzleClock) =>
    changeSettings({ puzzleClock }),
  );
  page.show(
    cards('lead', lead),
    el('h3', {}, t('tiers.title')),
    cards('levels', ...levels),
    el('div', { class: 'choosers' }, clock),
  );
}
