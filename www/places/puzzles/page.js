/** The Puzzles page: the puzzles to go on with, the path, the endless levels, and the player's own. */
import { wordsFrom } from '../../language.js';
import { unfinishedGames } from '../../store/games.js';
import { allTotals } from '../../store/history.js';
import { allSets } from '../../store/sets.js';
import { changeSettings, settings } from '../../store/settings.js';
import { unlessSlow } from '../../trouble.js';
import { switchField } from '../../ui/fields.js';
import { el } from '../../widgets/dom.js';
import { cards, openPage } from '../common/page.js';
import { PATH } from '../path/chapters.js';
import { pathSection } from '../path/section.js';
import { setCards } from '../sets/cards.js';
import { endlessSection } from './endless.js';
import { gamesIn } from './series.js';

const t = wordsFrom('play', 'puzzles');

/** @type {import('../../app.js').Place} */
export async function openPuzzlePage(app, visit) {
  const [live, sets] = await Promise.all([unfinishedGames(), allSets()]);
  // A puzzle can be chosen without the history, whose failure Progress reports.
  const [totals = [], solved = []] =
    (await unlessSlow(Promise.all([allTotals().catch(() => []), gamesIn(PATH)]))) ?? [];
  const page = openPage(app, visit, t('place.puzzles'));
  const [path, endless] = [pathSection(app, live, solved), endlessSection(app, live, totals)];
  const clock = switchField(t('setting.puzzleClock'), settings.puzzleClock, (puzzleClock) =>
    changeSettings({ puzzleClock }),
  );
  page.show(
    cards('lead', path.lead, endless.lead),
    ...path.parts,
    ...endless.parts,
    el('h3', {}, t('sets')),
    setCards(app, sets),
    el('div', { class: 'choosers' }, clock),
  );
}
