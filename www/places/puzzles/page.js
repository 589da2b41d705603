/** The Puzzles page: the puzzle to go on with, and the five levels. */
import { boardPicture, sceneOf } from '../../board/picture.js';
import { wordsFrom } from '../../language.js';
import { unfinishedGames } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { placeOf } from '../../store/provenance.js';
import { changeSettings, settings } from '../../store/settings.js';
import { unlessSlow } from '../../trouble.js';
import { el } from '../../ui/dom.js';
import { switchField } from '../../ui/fields.js';
import { card, cards, cue, gamePicture, line, openPage, sceneOfSave } from '../page.js';
import { usualTier, waitingPuzzle } from './place.js';
import { standingByTier, suggestedTier, TIERS } from './standing.js';
import { makeAhead } from './supply.js';

const t = wordsFrom('play');

/** One of each tier, made from the seed `picture`. */
const SAMPLES = [
  '01.1. 12.2. ...3. 2.... .23.2',
  '1...11. 1...233 1..23.. ..32..4 ....2.. .1....1',
  '1....32 ...1... ..32.4. 2...1.2 .3.3.3. 13...3. .......',
  '1.1..... ........ 1..1...1 ..1....1 .....2.. 2.4..... ......21 ......10',
  '...11.2. 2......2 2....3.. 1......1 1...3... ....2..2 23...... .....3.. 1..3....',
];

/** @type {import('../../app.js').Place} */
export async function openPuzzlePage(app, visit) {
  const { router, session, board } = app;
  const live = await unfinishedGames();
  // A level can be chosen without the history, whose failure Progress reports.
  const standing = standingByTier((await unlessSlow(allTotals().catch(() => []))) ?? []);
  const page = openPage(app, visit, t('place.puzzles'));

  const tier = usualTier(session);
  const isOnBoard = placeOf(session.provenance) === 'puzzles' && !session.isOver;
  const waiting = isOnBoard ? session.saved : waitingPuzzle(live, tier);
  const lead = card(
    {
      id: 'next-puzzle',
      picture: waiting
        ? gamePicture(app, waiting, 480)
        : boardPicture(board, async () => sceneOfSave(await makeAhead(tier)), 480),
      title: waiting?.provenance.tier === 0 ? t('puzzle') : t('puzzle.of-tier', { tier: t(`tier.${tier}`) }),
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
        picture: boardPicture(board, () => sceneOf(SAMPLES[at]), 260),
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
