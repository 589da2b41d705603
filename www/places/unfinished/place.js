/** The list of unfinished games, each with a picture, to go back to or to discard. */

import { withoutNumbers } from '../../board/picture.js';
import { inspect } from '../../engine/core.js';
import { commaList, percent } from '../../format.js';
import { today } from '../../game/days.js';
import { wordsFrom } from '../../language.js';
import { ruleNotes, rulesTitle, seriesTitle } from '../../play/rule-notes.js';
import { storeEvents } from '../../store/events.js';
import { setStatus, unfinishedGames, unlessDamaged } from '../../store/games.js';
import { whyUnranked } from '../../store/provenance.js';
import { rulesOf } from '../../store/rules.js';
import { settings } from '../../store/settings.js';
import { boardPicture } from '../../ui/board-picture.js';
import { dateAndTime, shortDay } from '../../ui/dates.js';
import { guarded } from '../../ui/notices.js';
import { offerUndo } from '../../ui/undo.js';
import { actions, button, el, iconButton } from '../../widgets/dom.js';
import { openPage, panel } from '../common/page.js';

const t = wordsFrom('menus', 'play', 'progress');

/** @typedef {import('../../store/game.js').SavedGame} SavedGame */

const PAGE = 20;

/** @param {number} ms */
const minutes = (ms) => `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

/** @type {import('../../app.js').Place} */
export async function openUnfinished(app, visit) {
  const { session, board } = app;
  let most = PAGE;
  const first = await unfinishedGames(most + 1);
  const page = openPage(app, visit, t('unfinished'));
  /** @type {string | undefined} */
  let listed;

  const noteDiscarded = offerUndo(
    (n) => t('unfinished.discarded', { n }),
    async (/** @type {SavedGame[]} */ games) => {
      for (const game of games) setStatus(game, game.status);
      await refresh();
    },
  );

  /** @param {SavedGame[]} games */
  function discard(games) {
    for (const game of games) setStatus(game, 'deleted');
    noteDiscarded(...games);
    return refresh();
  }

  /** @param {SavedGame} game */
  const isGivenUp = ({ id, status }) => status === 'given-up' && id !== session.id;
  const discardGivenUp = guarded(async () => discard((await unfinishedGames(Infinity)).filter(isGivenUp)));

  /** @param {SavedGame} game */
  function row(game) {
    const { provenance } = game;
    const { rules, state } = inspect(game.save, (loaded) => ({
      rules: rulesOf(loaded, provenance),
      state: loaded.state(),
    }));
    const title = provenance.day
      ? t(state.puzzle ? 'unfinished.daily-puzzle' : 'unfinished.daily', { day: shortDay(provenance.day) })
      : provenance.series
        ? seriesTitle(provenance.series)
        : rulesTitle(rules);
    const open = percent(state.opened / (state.tiles.length - rules.mines));
    const details = [
      t('unfinished.open', { share: open }),
      (!state.puzzle || settings.puzzleClock) && minutes(game.clockMs),
      // How a day's board, or someone else's, was dealt is no choice of the player's.
      ...ruleNotes(provenance.day || rules.deal === 'random' ? { ...rules, deal: 'opening' } : rules),
      ...whyUnranked(provenance).map((reason) => t(`origin.${reason}`)),
    ].filter(Boolean);
    const isOnBoard = game.id === session.id;
    // Today's is given up on the Daily page, which starts the next try.
    const canDiscard = !isOnBoard && provenance.day !== today();
    const when = dateAndTime(game.playedAt);
    const words = el(
      'span',
      {},
      el('b', {}, title),
      el('span', {}, details.join(' · ')),
      el('span', { class: 'quiet' }, isOnBoard ? t('unfinished.on-board') : when),
    );
    const picture = boardPicture(board, () => withoutNumbers(state), 180);
    const onclick = guarded(() => app.resume(game));
    return el(
      'li',
      {},
      el('button', { id: `resume-${game.id}`, class: 'row', type: 'button', onclick }, picture, words),
      canDiscard &&
        iconButton('bin', t('unfinished.discard', { title, details: commaList(...details, when) }), () =>
          discard([game]),
        ),
    );
  }

  /** @param {SavedGame[]} games */
  function show(games) {
    // Another tab stores its clock every second, and that is no reason to draw the list again under a finger.
    const signature = games.map(({ id, stamp }) => id + stamp).join() + most;
    if (signature === listed || page.life.aborted) return;
    listed = signature;
    const rows = games.slice(0, most).filter(unlessDamaged).map(row);
    function showMore() {
      most *= 3;
      refresh();
    }
    page.show(
      rows.length > 0 && panel(el('ul', { class: 'list games' }, ...rows)),
      games.length > most && actions(button(t('history.more'), showMore)),
      el('p', { class: 'quiet' }, t(rows.length > 0 ? 'unfinished.kept' : 'unfinished.none')),
      games.filter(isGivenUp).length > 1 && actions(button(t('unfinished.discard-given-up'), discardGivenUp)),
    );
  }
  const refresh = async () => show(await unfinishedGames(most + 1));

  storeEvents.on('games', refresh, page.life);
  show(first);
}
